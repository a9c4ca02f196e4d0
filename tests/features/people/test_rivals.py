"""A group's wins, and the record against the characters, over made-up results."""

from msgspec.structs import replace

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.people.rivals import against_characters, tally
from twentyone_qt.storage import catalogue, registry
from twentyone_qt.storage.summary import summary_of

from helpers import named
from records import finished_match

ANA, BO, CY = named("Ana", "Bo", "Cy")
PIP, RUSTY = Seat("Pip", "beginner", character="Pip"), Seat("Rusty", "regular", character="Rusty")


def result(data, places, mixed=None, **fields):
    """Record a match in which each seat came in the place that is given for it."""
    match = finished_match(*(getattr(one, "seat", one) for one in places))
    summary = summary_of(match, match.id)
    seats = tuple(
        replace(seat, place=places[one], is_mixed=one is mixed)
        for one, seat in zip(places, summary.seats, strict=True)
    )
    data.write(catalogue.take_in, replace(summary, seats=seats, **fields))


def test_the_tally_counts_who_came_first_of_just_this_group(open_data):
    data, group = open_data(), {2: ANA, 0: BO}
    result(data, {ANA: 1, PIP: 2})
    result(data, {ANA: 1, CY: 2})
    result(data, {ANA: 1, BO: 2, CY: 2})
    result(data, {ANA: 1, BO: 2}, decided=False)
    result(data, {ANA: 1, BO: 2}, deal_typed=True)
    result(data, {ANA: 1, BO: 2}, mixed=ANA)
    result(data, {ANA: 2, BO: 3, PIP: 1})
    assert tally(data.db, group) == {}
    for places in ((1, 2), (1, 2), (2, 1), (1, 1)):
        result(data, dict(zip((ANA, BO), places, strict=True)), evening="tonight")
    result(data, {PIP: 2, BO: 3, RUSTY: 4, ANA: 1})
    assert tally(data.db, group) == {2: 4, 0: 2}
    assert tally(data.db, group, without="tonight") == {2: 1, 0: 0}
    assert tally(data.db, {0: ANA}) == {}


def test_the_tally_follows_a_merge_and_a_reset(open_data):
    data = open_data()
    result(data, {CY: 1, BO: 2})
    result(data, {ANA: 2, BO: 1})
    data.write(registry.reset, BO.id)
    result(data, {ANA: 2, BO: 1})
    result(data, {ANA: 1, BO: 2, CY: 3})
    data.write(registry.merge, CY.id, ANA.id)
    assert tally(data.db, {0: ANA, 1: BO}) == {0: 2, 1: 1}


def test_finishing_ahead_of_a_character_need_not_be_a_win(open_data):
    data = open_data()
    result(data, {ANA: 2, PIP: 3, RUSTY: 1, BO: 4})
    result(data, {PIP: 1, ANA: 1})
    result(data, {ANA: 1, PIP: 2}, decided=False)
    assert against_characters(data.db, ANA) == {"Pip": (1, 2), "Rusty": (0, 1)}
    assert against_characters(data.db, BO) == {"Pip": (0, 1), "Rusty": (0, 1)}


def test_every_finish_ahead_of_a_character_is_counted(open_data):
    data = open_data()
    for places in ((1, 2), (1, 2), (2, 1), (1, 2)):
        result(data, dict(zip((ANA, PIP), places, strict=True)))
    result(data, {ANA: 1, Seat("Ivory", "regular"): 2})
    assert against_characters(data.db, ANA) == {"Pip": (3, 4)}
    assert against_characters(data.db, CY) == {}


def test_a_group_of_three_has_a_tally_of_its_own(open_data):
    data = open_data()
    result(data, {ANA: 1, BO: 2})
    result(data, {CY: 1, BO: 2, ANA: 3})
    result(data, {CY: 1, ANA: 2, BO: 3})
    assert tally(data.db, {0: ANA, 1: BO, 3: CY}) == {0: 0, 1: 0, 3: 2}
    data.write(registry.reset, ANA.id)
    assert tally(data.db, {0: ANA, 1: BO, 3: CY}) == {0: 0, 1: 0, 3: 2}
    assert tally(data.db, {0: CY, 1: CY}) == {}


def test_finishing_ahead_of_a_character_needs_no_win(open_data):
    data = open_data()
    result(data, {PIP: 1, ANA: 2, RUSTY: 3})
    result(data, {PIP: 1, ANA: 1, RUSTY: 3})
    assert against_characters(data.db, ANA) == {"Pip": (0, 2), "Rusty": (2, 2)}
