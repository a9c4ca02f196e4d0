import pytest

from twentyone_qt.cast import COLOURS, EMBLEMS
from twentyone_qt.storage import people
from twentyone_qt.storage.people import find, including, newcomer, updated


def named(*names):
    return including((), ((None, name) for name in names))


def renamed(person, name):
    return person.changed(name, person.colour, person.emblem)


def test_a_name_becomes_one_person_however_it_is_spelled():
    assert [person.name for person in named("Ana", "Bo", " ANA")] == ["Ana", "Bo"]


def test_newcomers_look_different_for_as_long_as_they_can():
    crowd = named(*"abcdefghi")
    assert [(one.colour, one.emblem) for one in crowd[:8]] == list(
        zip(COLOURS, EMBLEMS, strict=True)
    )
    assert len({one.id for one in crowd}) == 9


def test_a_renamed_person_is_found_by_every_name_and_keeps_their_place():
    ana, bo = named("Ana", "Bo")
    anna = renamed(ana.wiped(7), "Anna")
    everyone = updated((ana, bo), anna)
    assert (everyone, anna.id, anna.since) == ((anna, bo), ana.id, 7)
    assert [find(everyone, None, name) for name in ("ana", "Anna", "Cy")] == [anna, anna, None]
    assert including(everyone, [(None, "Ana"), (bo.id, "Bob")]) == everyone


def test_a_newcomer_with_a_disused_name_does_not_inherit_its_matches():
    anna = renamed(*named("Ana"), "Anna")
    other = newcomer("Ana", [anna])
    everyone = updated((anna,), other)
    assert [find(everyone, whose, "Ana") for whose in (None, other.id)] == [anna, other]


def test_people_are_kept_whole(tmp_path):
    path = tmp_path / "new" / "people.json"
    assert people.load(path) == ()
    zoe, bo = named("Zoë", "Bo")
    everyone = renamed(zoe, "安娜"), bo.wiped(1234.5)
    people.save(path, everyone)
    assert people.load(path) == everyone


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:40],
        lambda data: b"",
        lambda data: data.replace(b"Bo", b"\xff"),
        lambda data: data.replace(b'"Bo"', b"7"),
        lambda data: data.replace(b"Bo", b"ANA"),
        lambda data: data.replace(b"Bo", b""),
    ],
    ids=["cut", "empty", "not text", "not a name", "a name twice", "no name"],
)
def test_a_damaged_file_is_set_aside_and_never_over_another(tmp_path, damage):
    path = tmp_path / "people.json"
    for name in ("people-damaged.json", "people-damaged-2.json"):
        people.save(path, named("Ana", "Bo"))
        path.write_bytes(data := damage(path.read_bytes()))
        with pytest.raises(ValueError, match=name):
            people.load(path)
        assert ((tmp_path / name).read_bytes(), people.load(path)) == (data, ())


def test_taking_a_disused_name_does_not_take_its_matches():
    ana, cy = named("Ana", "Cy")
    everyone = renamed(ana, "Cy"), renamed(cy, "Cyril")
    assert find(everyone, None, "Cy").id == cy.id
