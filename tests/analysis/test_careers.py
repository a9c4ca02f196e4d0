"""Statistics over made-up summaries."""

from itertools import count

from twentyone_qt.analysis.statistics import careers
from twentyone_qt.analysis.summary import SeatSummary, Summary
from twentyone_qt.storage.accuracies import Reviewed

DAYS = count()


def seat(name="Ana", player="human", **figures):
    blank = dict.fromkeys(SeatSummary.__struct_fields__, 0)
    return SeatSummary(**blank | {"name": name, "player": player} | figures)


def match(*seats, played=6, id=None):
    """A match of six rounds, later than any before it."""
    day = next(DAYS)
    return Summary("", (0, 0), day, id=id or str(day), seats=seats, rounds_played=played, rounds=6)


def test_matches_count_when_finished_and_rounds_at_once():
    won = seat(place=1, player_rounds=3, player_gain=40, banker_rounds=3, banker_gain=-9, busts=1)
    lost = seat(place=2, player_rounds=3, player_gain=-7, banker_rounds=3, busts=2, biggest_win=9)
    leading = seat(place=1, player_rounds=1, player_gain=64, longest_win=4, biggest_win=64)
    (ana,) = careers([match(won), match(lost), match(leading, played=1)])
    assert (ana.matches, ana.wins, ana.longest_win, ana.biggest_win) == (2, 1, 4, 64)
    assert (ana.gain_as_player, ana.gain_as_banker) == ((40 - 7 + 64) / 7, -9 / 6)
    assert ana.bust_rate == (1 + 2) / 7
    assert careers([match(leading, played=1)])[0].gain_as_banker is None


def test_the_record_against_a_level_counts_each_computer_of_a_finished_match():
    def against(*chips, **length):
        return match(seat(chips=500), *(seat("Bo", "master", chips=n) for n in chips), **length)

    (ana,) = careers([against(499, 500, 501), against(0, 500), against(1), against(0, played=5)])
    assert ana.record_against("master") == (3, 2, 1)


def test_a_person_goes_by_the_latest_spelling_and_the_keenest_comes_first():
    played = [match(seat("Cy")), match(seat("ana")), match(seat("ANA")), match(seat("Ana"))]
    people = careers([match(seat("Di"), played=0), *reversed(played)])
    assert [(one.name, one.matches) for one in people] == [("Ana", 3), ("Cy", 1)]


def test_of_two_copies_the_longer_counts():
    (ana,) = careers([match(seat(), id="same"), match(seat(), id="same", played=2)])
    assert (len(ana.seats), ana.matches) == (1, 1)


def test_accuracies_run_from_the_oldest_and_leave_out_stale_reviews():
    played = [match(seat(), id=name) for name in ("old", "grown", "other", "unreviewed", "new")]
    reviewed = {
        "new": Reviewed(6, {"Ana": 0.9}),
        "old": Reviewed(6, {"Ana": 0.5, "Bo": 0.1}),
        "grown": Reviewed(4, {"Ana": 0.2}),
        "other": Reviewed(6, {"Bo": 0.3}),
    }
    assert careers(reversed(played))[0].accuracies(reviewed) == [0.5, 0.9]
