import os
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from msgspec.structs import asdict

from twentyone_qt.engine.actions import parse_action
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import History
from twentyone_qt.storage.summary import summarise_history

from helpers import completed, match_with, then


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path)
    history.folder.mkdir()
    return history


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "not" / "yet" / "cache"


def keep(history, name, match, modified=1000):
    path = history.folder / name
    path.write_bytes(match_file.encode(match) if match else b"{")
    os.utime(path, (modified, modified))


def test_the_figures_of_a_match(history, cache):
    """Bo wins on three tiles, Ana is bust, Bo wins on two, Ana loses, and Bo is to play."""
    stakes = {"players": "human regular", "tile_price": 5, "currency": "$"}
    match = match_with("1-2 2-3 3-4 6-6", "draw, show 3-4, stand, stand", **stakes)
    for first_tiles, actions in [
        ("5-5 4-6 6-6", ["draw"]),
        ("5-5 4-6 6-6", ["stand", "stand"]),
        ("1-2 2-3 6-6", ["stand", "stand"]),
        ("1-2 2-3", []),
    ]:
        match, _ = match.next_round(stacked(first_tiles))
        for action in actions:
            match, _ = match.apply(parse_action(action))
    keep(history, "one.t21", match)
    (summary,) = completed(summarise_history(history, cache))
    assert summary.rounds_played == 4
    assert summary.rounds == 3 * 2
    assert not summary.finished
    assert summary.id == match.id
    assert summary.currency == "$"
    ana, bo = map(asdict, summary.seats)
    gain = 3 * 9 + 3 + 2 * 4 + 2
    assert {figure: (ana[figure], bo[figure]) for figure in ana} == {
        "name": ("Ana", "Bo"),
        "person": (None, None),
        "player": ("human", "regular"),
        "is_mixed": (False, False),
        "net": (-5 * gain, 5 * gain),
        "place": (2, 1),
        "chips": (500 - 5 * gain, 500 + 5 * gain),
        "longest_win": (0, 3),
        "colour": (None, None),
        "emblem": (None, None),
        "character": (None, None),
    }


def test_a_win_at_the_bank_is_not_the_longest(history, cache):
    keep(history, "one.t21", match_with("1-1 1-2 6-6", "stand, stand"))
    (summary,) = completed(summarise_history(history, cache))
    assert [seat.longest_win for seat in summary.seats] == [0, 0]


def test_the_newest_match_is_first_by_its_start_or_else_its_file(history, cache):
    started = replace(match_with(""), started=datetime.fromtimestamp(2000, UTC))
    keep(history, "a.t21", started, modified=9000)
    keep(history, "b.t21", None, modified=1000)
    keep(history, "c.t21", match_with(""), modified=3000)
    found = completed(summarise_history(history, cache))
    assert [(one.file, one.date) for one in found] == [
        ("c.t21", 3000),
        ("a.t21", 2000),
        ("b.t21", 1000),
    ]
    assert "truncated" in str(found[-1].problem)
    assert not found[-1].finished


def test_progress_counts_only_the_files_that_must_be_read(history, cache):
    keep(history, "a.t21", match_with(""))
    keep(history, "b.t21", None)
    assert list(summarise_history(history, cache)) == [(0, 2), (1, 2)]
    assert list(summarise_history(history, cache)) == [(0, 1)]


def test_the_cache_takes_in_a_changed_file_and_forgets_a_deleted_one(history, cache):
    for name in ("a.t21", "b.t21"):
        keep(history, name, match_with(""))
    completed(summarise_history(history, cache))
    keep(history, "a.t21", match_with("", "stand"))
    assert [list(summarise_history(history, cache)) for _ in range(2)] == [[(0, 1)], []]
    (history.folder / "b.t21").unlink()
    completed(summarise_history(history, cache))
    assert b"b.t21" not in cache.read_bytes()


def test_a_cache_from_the_first_release_is_made_afresh(history, cache):
    keep(history, "a.t21", then(match_with("6-6 5-6", rotations=1), "6-6 5-6"))
    completed(summarise_history(history, cache))
    older = cache.read_text().replace('"person":null,', "").replace(',"decided":true', "")
    assert older != cache.read_text()
    cache.write_text(older)
    assert completed(summarise_history(history, cache))[0].decided


def test_a_cache_that_cannot_be_written_is_done_without(history):
    keep(history, "a.t21", match_with(""))
    assert len(completed(summarise_history(history, history.folder / "a.t21" / "cache"))) == 1
