"""Whose word stands when two machines' records of the same people are combined."""

from datetime import date

import pytest
from scripted import ANA, BO, CY, DI, ED, scripted

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.puzzles import practice_records
from twentyone_qt.storage import catalogue, registry
from twentyone_qt.storage.combine import combine
from twentyone_qt.storage.people import newcomer, present
from twentyone_qt.storage.summary import summary_of


@pytest.fixture
def here(people_db):
    return people_db


@pytest.fixture
def there(people_db):
    return people_db.in_memory()


def names(db):
    return [one.name for one in present(registry.everyone(db))]


def rename(db, person, name):
    registry.save(db, [person.changed(name, person.colour, person.emblem)])


def play(db, person):
    match = scripted(seats=(person.seat, Seat("Pip", "beginner")))
    catalogue.take_in(db, summary_of(match, match.id))


def test_a_removal_there_spares_only_those_who_have_played_or_practised_here(here, there):
    for person in (ANA, BO, CY):
        registry.remove(there, person.id)
    play(here, ANA)
    practice_records.note_a_missed_puzzle(here, CY, "a position", date(2026, 12, 1))
    combine(here, there)
    assert names(here) == ["Ana", "Cy", "Di", "Ed"]


def test_somebody_who_was_removed_on_both_machines_stays_removed(here, there):
    play(here, BO)
    rename(there, BO, "Bodil")
    for db in (here, there):
        registry.remove(db, BO.id)
    combine(here, there)
    assert names(here) == ["Ana", "Cy", "Di", "Ed"]


def test_an_older_backup_does_not_undo_the_name_that_a_newer_one_brought(here, there):
    rename(there, DI, "Dee")
    older = there.in_memory()
    rename(there, DI, "Diana")
    for backup in (there, older):
        combine(here, backup)
        assert names(here) == ["Ana", "Bo", "Cy", "Diana", "Ed"]


def test_a_backup_from_before_two_were_separated_does_not_merge_them_again(here):
    registry.merge(here, ED.id, BO.id)
    backup = here.in_memory()
    registry.separate(here, ED.id)
    combine(here, backup)
    assert names(here) == ["Ana", "Bo", "Cy", "Di", "Ed"]


def test_of_two_with_one_name_it_is_the_arrival_who_gets_a_number(here, there):
    rename(here, CY, "Flo")
    registry.save(there, [newcomer("Flo", ())])
    combine(here, there)
    assert names(here) == ["Ana", "Bo", "Flo", "Di", "Ed", "Flo 2"]


def test_a_seat_with_no_id_has_the_same_owner_here_as_it_had_there(here, there):
    first, second = newcomer("Flo", ()), newcomer("Flo", ())
    registry.save(there, [first, second])
    combine(here, there)
    assert registry.owner_of(here, Seat("Flo")) == first.id
