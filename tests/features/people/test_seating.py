import dataclasses

import pytest
from msgspec.structs import replace
from scripted import scripted

from twentyone_qt.engine.setup import HUMAN, LEVELS, REGULAR, Seat, Setup
from twentyone_qt.features.people import seating
from twentyone_qt.roster import OPPONENTS
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.people import guest

from helpers import named

PEOPLE = ANA, BO = named("Ana", "Bo")
FIRST, SECOND, *_ = (opponent.name for opponent in OPPONENTS if opponent.level == REGULAR)


def renamed(person, name):
    return person.changed(name, person.colour, person.emblem)


def test_saved_people_sit_down_first_and_then_guests_who_are_saved_too():
    seats, people = seating.fill([HUMAN] * 4, PEOPLE)
    assert Setup(seats).names == ("Ana", "Bo", "Player 1", "Player 2")
    assert people[:2] == PEOPLE
    assert seats == tuple(person.seat for person in people)


def test_a_guest_never_takes_a_name_that_somebody_has_had():
    first = guest(())
    assert guest((renamed(first, "Ana"),)).name == "Player 2"


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_can_fill_a_table_with_names_of_its_own(level):
    seats, people = seating.fill([level] * 5)
    others = {opponent.name for opponent in OPPONENTS if opponent.level != level}
    assert {seat.player for seat in seats} == {level}
    assert people == ()
    assert not others & set(Setup(seats).names)


def test_a_computer_and_a_person_never_share_a_name():
    people = (renamed(ANA, FIRST.upper()), BO)
    assert Setup(seating.fill([HUMAN, REGULAR], people)[0]).names == (FIRST.upper(), SECOND)
    assert Setup(seating.fill([REGULAR, HUMAN], people)[0]).names == (FIRST, "Bo")


def test_old_seats_are_brought_up_to_date_and_a_computer_gives_way():
    ana = ANA.changed(FIRST, "lime", "sun")
    seats = Seat(FIRST, REGULAR), ANA.seat, Seat("bo"), Seat("Cy")
    fresh = Seat(SECOND, REGULAR), ana.seat, BO.seat, Seat("Cy")
    assert seating.up_to_date(seats, (ana, BO)) == fresh


def test_one_person_is_never_given_two_seats():
    seats = Seat("Ana"), Seat("Anna")
    assert seating.up_to_date(seats, (renamed(ANA, "Anna"),)) == seats


def test_a_new_match_has_no_seat_for_somebody_removed_and_no_two_for_one_merged():
    removed = (replace(ANA, removed=True), BO)
    assert Setup(seating.reseat([ANA.seat, BO.seat], removed)[0]).names == ("Player 1", "Bo")
    merged = (replace(BO, other_ids=(ANA.id,)),)
    assert Setup(seating.reseat([ANA.seat, BO.seat], merged)[0]).names == ("Bo", "Player 1")


def test_a_match_is_left_alone_if_nobody_has_changed():
    match = scripted(seats=(ANA.seat, Seat("Bo"), Seat(FIRST, REGULAR)))
    assert seating.with_current_names(match, PEOPLE) is match


@pytest.mark.parametrize(
    ("seat", "now"),
    [
        (ANA.seat, renamed(ANA, "Anna")),
        (Seat("Ana"), renamed(ANA, "Anna")),
        (ANA.seat, ANA.changed("Ana", "lime", "sun")),
    ],
)
def test_a_match_takes_one_persons_new_name_or_look_and_is_still_the_same_match(seat, now):
    match = dataclasses.replace(scripted(seats=(seat, BO.seat)), id=None)
    current = seating.with_current_names(match, (now, BO))
    assert current.setup.seats == (now.seat, BO.seat)
    assert current.id == identity(match)


def test_a_puzzles_opponent_gives_up_the_name_of_the_person_who_sits_down():
    position, ana = scripted(seats=(Seat("Player"), Seat(FIRST, REGULAR))), renamed(ANA, FIRST)
    assert seating.in_first_seat(position, ana).setup.seats == (ana.seat, Seat(SECOND, REGULAR))


def test_a_rematch_makes_a_person_of_a_stranger_and_not_of_a_computer():
    seats, people = seating.reseat([Seat("Cy"), Seat("Robot", REGULAR), BO.seat], PEOPLE)
    assert [person.name for person in people] == ["Ana", "Bo", "Cy"]
    assert seats == (people[2].seat, Seat("Robot", REGULAR), BO.seat)


def test_a_rematch_keeps_the_hints_but_no_stand_in_and_gives_a_character_its_habit():
    hinted = dataclasses.replace(BO.seat, always_hinted=True)
    away = dataclasses.replace(hinted, stand_in=REGULAR, changed_hands=True)
    seats = hinted, Seat("Pip", "beginner", character="Pip")
    assert seating.reseat([away, Seat("Pip", "beginner")], PEOPLE) == (seats, PEOPLE)


def test_a_seat_from_another_machine_goes_to_the_person_here_with_its_name():
    seats = [Seat("bo", person="an unknown id"), ANA.seat]
    assert seating.reseat(seats, PEOPLE) == ((BO.seat, ANA.seat), PEOPLE)
