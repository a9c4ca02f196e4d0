"""Finding the person who owns a seat."""

from twentyone_qt.roster import COLOURS, FACES
from twentyone_qt.storage.people import find, newcomer

from helpers import named


def renamed(person, name):
    return person.changed(name, person.colour, person.emblem)


def test_newcomers_look_different_for_as_long_as_they_can():
    crowd = named(*"abcdefghi")
    assert [(one.colour, one.emblem) for one in crowd[:8]] == list(
        zip(COLOURS, FACES, strict=False)
    )
    assert len({one.id for one in crowd}) == 9


def test_a_renamed_person_is_found_by_every_name():
    ana, bo = named("Ana", "Bo")
    everyone = anna, _ = renamed(ana, "Anna"), bo
    assert [find(everyone, None, name) for name in ("ana", "Anna", "Cy")] == [anna, anna, None]


def test_a_newcomer_with_a_disused_name_does_not_inherit_its_matches():
    anna = renamed(*named("Ana"), "Anna")
    other = newcomer("Ana", [anna])
    assert [find((anna, other), whose, "Ana") for whose in (None, other.id)] == [anna, other]


def test_taking_a_disused_name_does_not_take_its_matches():
    ana, cy = named("Ana", "Cy")
    everyone = renamed(ana, "Cy"), renamed(cy, "Cyril")
    assert find(everyone, None, "Cy").id == cy.id
