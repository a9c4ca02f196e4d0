"""Statistics over made-up summaries."""

from itertools import count

from twentyone_qt.engine.setup import Seat
from twentyone_qt.engine.standings import places
from twentyone_qt.features.people import statistics
from twentyone_qt.storage.accuracies import MatchAccuracy
from twentyone_qt.storage.people import including, updated
from twentyone_qt.storage.summary import SeatSummary, Summary

from helpers import setup_for

DAYS = count()


def seat(name="Ana", player="human", **figures):
    blank = dict.fromkeys(SeatSummary.__struct_fields__, 0)
    return SeatSummary(**blank | {"name": name, "person": None, "player": player} | figures)


def match(*seats, played=6, id=None, **marks):
    """A match of six rounds, later than any before it."""
    day = next(DAYS)
    length = {"rounds_played": played, "rounds": 6, "decided": played == 6}
    return Summary("", (0, 0), day, id=id or str(day), seats=seats, **length | marks)


def named(*names):
    return including((), map(Seat, names))


def careers(matches, people=None):
    return statistics.careers(matches, people or named("Ana"))


def test_a_match_that_is_left_while_leading_is_neither_won_nor_lost():
    places = [match(seat(place=place)) for place in (1, 2, 3)]
    (ana,) = careers([*places, match(seat(place=1, longest_win=4), played=1)])
    assert (ana.won, ana.lost, ana.unfinished) == (1, 2, 1)
    assert ana.longest_win == 4


def test_the_record_against_a_level_counts_each_finished_match_once():
    def against(place, masters, **length):
        return match(seat(place=place), *[seat("Bo", "master")] * masters, **length)

    played = [against(1, 3), against(1, 0), against(2, 2), against(1, 1), against(1, 1, played=5)]
    (ana,) = careers(played)
    assert ana.record_against("master") == (2, 3)


def test_any_spelling_is_the_same_person_and_the_keenest_comes_first():
    played = [match(seat("Cy")), match(seat("ana")), match(seat("ANA")), match(seat("Ana"))]
    found = careers([match(seat("Di"), played=0), *reversed(played)], named("Di", "Cy", "Ana"))
    assert [(one.person.name, len(one.seats)) for one in found] == [
        ("Ana", 3),
        ("Di", 1),  # Which she left before a round was played.
        ("Cy", 1),
    ]


def test_a_record_follows_a_new_name():
    ana, bo = people = named("Ana", "Bo")
    people = updated(people, ana.changed("Anna", ana.colour, ana.emblem))
    played = [match(seat("Ana")), match(seat("Anna")), match(seat("Bo", person=ana.id))]
    found = careers(played, people)
    assert [(one.person.id, len(one.seats)) for one in found] == [(ana.id, 3), (bo.id, 0)]


def test_a_reset_record_starts_from_then_and_spares_the_others():
    ana, bo = named("Ana", "Bo")
    played = [match(seat(), seat("Bo")) for _ in range(3)]
    found = careers(played, (ana.without(one.id for one in played[:2]), bo))
    assert [(one.person.name, len(one.seats)) for one in found] == [("Bo", 3), ("Ana", 1)]


def test_of_two_copies_the_longer_counts():
    (ana,) = careers([match(seat(), id="same"), match(seat(), id="same", played=2)])
    assert len(ana.seats) == 1
    assert len(ana.seats) == 1


def test_accuracies_run_from_the_oldest_and_leave_out_stale_reviews():
    played = [match(seat(), id=name) for name in ("old", "grown", "other", "unreviewed", "new")]
    reviewed = {
        "new": MatchAccuracy(6, {"Ana": 0.9}),
        "old": MatchAccuracy(6, {"Ana": 0.5, "Bo": 0.1}),
        "grown": MatchAccuracy(4, {"Ana": 0.2}),
        "other": MatchAccuracy(6, {"Bo": 0.3}),
    }
    assert careers(reversed(played))[0].accuracies(reviewed) == [0.5, 0.9]


def night(*chips, **marks):
    names = ("Ana", "Bo", "Cy")
    figures = zip(names, chips, places(chips), strict=False)
    return match(*(seat(name, chips=own, place=place) for name, own, place in figures), **marks)


def test_the_tally_counts_who_came_first_of_just_this_group():
    counting = [night(9, 1), night(9, 1), night(1, 9), night(5, 5)]
    others = [night(9), night(9, 1, 1), night(9, 1, played=5), night(9, 1, deal_typed=True)]
    others.append(match(seat(place=1, is_mixed=True), seat("Bo", place=2)))
    others.append(match(seat(place=2), seat("Bo", place=3), seat("Ed", "master", place=1)))
    reseated = setup_for("human regular human", names=("Bo", "Ed", "Ana"))
    people = named("Ana", "Bo", "Cy")
    assert statistics.tally(counting + others, people, reseated) == {2: 3, 0: 2}
    assert statistics.tally(others, people, reseated) == {}
    assert statistics.tally(others, people, setup_for("human master")) == {}


def test_the_tally_follows_a_new_name_and_a_reset():
    ana, bo = named("Ana", "Bo")
    played = [night(9, 1), night(1, 9), night(1, 9)]
    people = ana.changed("Anna", ana.colour, ana.emblem), bo.without(one.id for one in played[:2])
    assert statistics.tally(played, people, setup_for(names=("Anna", "Bo"))) == {0: 1, 1: 1}


def test_a_match_between_two_people_who_were_merged_counts_once():
    ana, bo = named("Ana", "Bo")
    (both,) = careers([match(seat(place=1), seat("Bo", place=2))], (ana.merged_with(bo),))
    assert len(both.seats) == 1
    assert both.won == 1
