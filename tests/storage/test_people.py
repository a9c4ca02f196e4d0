import pytest

from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.setup import Seat
from twentyone_qt.roster import COLOURS, FACES
from twentyone_qt.storage import people
from twentyone_qt.storage.people import PeopleFile, Person, find, including, newcomer, updated


def named(*names):
    return including((), map(Seat, names))


def renamed(person, name):
    return person.changed(name, person.colour, person.emblem)


def test_a_name_becomes_one_person_in_its_latest_spelling():
    assert [person.name for person in named("Ana", "Bo", " ANA")] == ["ANA", "Bo"]


def test_newcomers_look_different_for_as_long_as_they_can():
    crowd = named(*"abcdefghi")
    assert [(one.colour, one.emblem) for one in crowd[:8]] == list(
        zip(COLOURS, FACES, strict=False)
    )
    assert len({one.id for one in crowd}) == 9


def test_a_renamed_person_is_found_by_every_name_and_keeps_their_place():
    ana, bo = named("Ana", "Bo")
    anna = renamed(ana.without(["match"]), "Anna")
    everyone = updated((ana, bo), anna)
    assert everyone == (anna, bo)
    assert anna.id == ana.id
    assert anna.reset_matches == {"match"}
    assert [find(everyone, None, name) for name in ("ana", "Anna", "Cy")] == [anna, anna, None]
    assert including(everyone, [Seat("Ana"), Seat("Bob", person=bo.id)]) == everyone


def test_a_newcomer_with_a_disused_name_does_not_inherit_its_matches():
    anna = renamed(*named("Ana"), "Anna")
    other = newcomer("Ana", [anna])
    everyone = updated((anna,), other)
    assert [find(everyone, whose, "Ana") for whose in (None, other.id)] == [anna, other]


def test_people_are_kept_whole():
    zoe, bo, cy = named("Zoë", "Bo", "Cy")
    everyone = PeopleFile((renamed(zoe, "安娜").merged_with(cy), bo.without(["a", "b"])))
    assert people.FORMAT.decode(people.FORMAT.encode(everyone)) == everyone


@pytest.mark.parametrize("name", [b"7", b'"ANA"', b'""', b'"a\\nb"', b"null"])
def test_a_file_with_a_name_that_cannot_be_used_is_refused(name):
    data = people.FORMAT.encode(PeopleFile(named("Ana", "Bo"))).replace(b'"Bo"', name)
    with pytest.raises(InputError, match="name"):
        people.FORMAT.decode(data)


def test_a_person_is_made_under_the_id_of_their_seats_with_their_latest_name_and_look():
    seats = [Seat("Player 1", person="x"), Seat("Ana", person="x", colour="teal", emblem="sun")]
    assert including((), seats) == (Person("x", "Ana", "teal", "sun", ("player 1", "ana")),)


def test_a_seat_from_another_machine_is_a_namesakes_but_not_a_former_namesakes():
    bo = renamed(*named("Player 1"), "Bo")
    seats = [Seat("bo", person="x"), Seat("Player 1", person="y")]
    assert [one.ids for one in including((bo,), seats)] == [(bo.id, "x"), ("y",)]


def test_somebody_known_only_by_name_is_made_again_as_one_person_after_a_new_name():
    [ana] = named("Ana")
    [again] = including((), [Seat("Ana"), renamed(ana, "Anna").seat])
    assert again.id == ana.id
    assert again.name == "Anna"
    assert find([again], None, "Ana") == again


def test_taking_a_disused_name_does_not_take_its_matches():
    ana, cy = named("Ana", "Cy")
    everyone = renamed(ana, "Cy"), renamed(cy, "Cyril")
    assert find(everyone, None, "Cy").id == cy.id
