from dataclasses import replace

import pytest

from twentyone_qt.features.people import statistics
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import History
from twentyone_qt.storage.people import including
from twentyone_qt.storage.summary import summarise_history

from helpers import MATCHES, completed, match_with, setup_for, then

FINISHED = match_file.read(MATCHES / "finished-match-of-two-rotations.t21")
FINISHED = replace(FINISHED, setup=setup_for("human human regular", tile_price=1000, rotations=2))


@pytest.fixture
def surveyed(tmp_path):
    history = History(tmp_path)
    history.folder.mkdir()

    def surveyed(**matches):
        for name, match in matches.items():
            data = match if isinstance(match, bytes) else match_file.encode(match)
            (history.folder / f"{name}.t21").write_bytes(data)
        return completed(summarise_history(history, tmp_path / "cache"))

    return surveyed


def careers(summaries):
    """Of the people that the game finds in a history."""
    seats = (seat.seat for match in summaries for seat in match.human_seats)
    return statistics.careers(summaries, including((), seats))


def test_a_persons_figures(surveyed):
    ana, bo = careers(surveyed(one=FINISHED))
    assert ana.person.name == "Ana"
    assert [(one.won, one.lost, one.unfinished) for one in (ana, bo)] == [(1, 0, 0), (0, 1, 0)]
    assert ana.longest_win == 6
    assert bo.record_against("regular") == (0, 1)
    assert bo.record_against("beginner") == (0, 0)


def test_what_stays_out_of_the_statistics(surveyed):
    summaries = surveyed(
        typed=replace(FINISHED, id="a", deal_typed=True),
        diverged=replace(FINISHED, id="b", diverged=True),
        handed=replace(FINISHED, id="b").hand_over(0, "regular").hand_over(0, None),
        duplicate=replace(FINISHED, id="b").hand_over(0, "regular"),
        bad=b"{",
    )
    assert len(summaries) == 5
    found = [(career.person.name, len(career.seats), career.lost) for career in careers(summaries)]
    assert found == [("Ana", 1, 0), ("Bo", 1, 1)]  # A win with a stand-in's help is still hers.


def test_a_seat_that_changed_hands_in_an_earlier_release_still_stays_out(surveyed):
    seats = replace(FINISHED.setup.seats[0], changed_hands=True), *FINISHED.setup.seats[1:]
    summaries = surveyed(old=replace(FINISHED, setup=replace(FINISHED.setup, seats=seats)))
    assert [(one.person.name, len(one.seats)) for one in careers(summaries)] == [
        ("Bo", 1),
        ("Ana", 0),
    ]


def test_the_first_result_stands_and_the_extra_rounds_count_as_rounds(surveyed):
    """Bo wins by 10, and then Ana takes 29 in the extra rotation."""
    match = match_with("5-5 4-6 6-6", "stand, stand", "human master", rotations=1)
    longer = then(then(match, "6-6 5-6").one_more_rotation(), "6-6 5-6")
    ended = then(longer, "1-2 2-3 3-4 6-6", "draw, show 1-2, stand, stand")
    assert ended.chips == (490 + 2 + 3 * 9, 510 - 2 - 3 * 9)
    for stage in (longer, ended):
        (ana,) = careers(surveyed(one=stage))
        assert (ana.won, ana.lost, ana.unfinished) == (0, 1, 0)
        assert ana.record_against("master") == (0, 1)
    assert ana.longest_win == 3


def test_the_tour_and_unfinished_matches_are_counted_too(surveyed):
    left = replace(FINISHED, id="b", rounds=FINISHED.rounds[:2])
    ana, bo = careers(surveyed(stop=replace(FINISHED, id="a", tour="duel"), left=left))
    assert [(one.won, one.lost, one.unfinished) for one in (ana, bo)] == [(1, 0, 1), (0, 1, 1)]


# What the first release made of the same files, with Seat 3 as a person and as a Master.
FIGURES = "won lost longest_win"
RELEASED = {
    "Seat 1": [1, 0, 6],
    "Seat 2": [0, 1, 9],
    "Seat 3": [0, 1, 5],
    "Seat 4": [0, 0, 0],
    "Seat 5": [0, 0, 0],
}


def released(third):
    seat = b'"Seat 3", "player": "%s"'
    files = {path.stem: path.read_bytes() for path in MATCHES.glob("*.t21")}
    return {name: data.replace(seat % b"human", seat % third) for name, data in files.items()}


def test_the_released_matches_give_the_released_statistics(surveyed):
    found = careers(surveyed(**released(b"human")))
    figures = {one.person.name: [getattr(one, name) for name in FIGURES.split()] for one in found}
    assert figures == RELEASED
    assert [sum(bool(match.rounds_played) for match, _ in one.seats) for one in found] == [
        19,
        19,
        3,
        1,
        1,
    ]


def test_the_released_matches_give_a_record_against_a_level(surveyed):
    found = careers(surveyed(**released(b"master")))
    assert {one.person.name: one.record_against("master") for one in found} == {
        "Seat 1": (1, 1),
        "Seat 2": (0, 1),
        "Seat 4": (0, 0),
        "Seat 5": (0, 0),
    }


def test_the_cache_follows_the_files_and_can_be_lost(surveyed, tmp_path, monkeypatch):
    surveyed(one=replace(FINISHED, rounds=FINISHED.rounds[:2]))
    fresh = surveyed(one=FINISHED)
    assert fresh[0].finished
    (tmp_path / "cache").write_bytes(b"\xff[{")
    assert surveyed() == fresh
    monkeypatch.delattr(match_file, "read")
    assert surveyed() == fresh
