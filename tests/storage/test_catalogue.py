"""Taking in the files of the folder."""

import os
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from msgspec.structs import asdict
from scripted import ANA, BO, CY, CY_WINS, DI, played_on, scripted

from twentyone_qt.engine.actions import STAND, parse_action
from twentyone_qt.engine.setup import Seat
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.model.background import completed
from twentyone_qt.storage import catalogue, match_file, registry
from twentyone_qt.storage.summary import summary_of

from helpers import full_disk, match_with
from records import read_matches, summaries


@pytest.fixture
def data(open_data):
    data = open_data()
    data.history.folder.mkdir()
    return data


def keep(data, name, match, modified=1000):
    path = data.history.folder / name
    path.write_bytes(match_file.encode(match) if match else b"{")
    os.utime(path, (modified, modified))


def test_the_figures_of_a_match(data):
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
    keep(data, "one.t21", match)
    (summary,) = summaries(read_matches(data))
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
        "carried": (0, 0),
        "place": (2, 1),
        "chips": (500 - 5 * gain, 500 + 5 * gain),
        "longest_win": (0, 3),
        "colour": (None, None),
        "emblem": (None, None),
        "character": (None, None),
    }


def test_a_win_at_the_bank_is_not_the_longest(data):
    keep(data, "one.t21", match_with("1-1 1-2 6-6", "stand, stand"))
    (summary,) = summaries(read_matches(data))
    assert [seat.longest_win for seat in summary.seats] == [0, 0]


def test_a_match_that_was_played_on_keeps_the_chips_and_places_that_decided_it():
    summary = summary_of(played_on(scripted(*CY_WINS)))
    assert [(seat.place, seat.chips, seat.net) for seat in summary.seats] == [
        (2, 500 - 95, -405),
        (3, 500 - 100, 220),
        (1, 500 + 195, 185),
    ]


def test_somebody_who_resigned_from_the_lead_has_finished_last():
    summary = summary_of(scripted("two", seats=(Seat("Pip", "beginner"), BO.seat)).stop())
    assert summary.finished
    assert [(seat.place, seat.net) for seat in summary.seats] == [(1, -40), (2, 40)]


def test_matches_that_began_together_are_listed_as_they_were_taken_in(people_db):
    for file, day in (("c", 2), ("a", 2), ("d", 1), ("b", 2)):
        catalogue.take_in(people_db, summary_of(scripted(day=day), file))
    assert [one.file for one in catalogue.summaries(people_db, "1")] == list("dcab")


def test_a_reset_takes_out_only_that_persons_matches_so_far_and_follows_a_merge(people_db):
    before, after = scripted(), scripted()
    catalogue.take_in(people_db, summary_of(before, "before"))
    registry.reset(people_db, BO.id)
    catalogue.take_in(people_db, summary_of(after, "after"))

    def reset_for(match):
        people = ANA, BO, CY, DI
        return [one for one in people if catalogue.was_reset(people_db, one.id, match.id)]

    assert (reset_for(before), reset_for(after)) == ([BO], [])
    registry.merge(people_db, CY.id, BO.id)
    assert (reset_for(before), reset_for(after)) == ([BO, CY], [])


def test_new_bookmarks_replace_the_old_and_keep_their_order(people_db):
    for files in (["b", "c", "a"], ["a", "d"]):
        catalogue.set_bookmarks(people_db, files)
        assert catalogue.bookmarks(people_db) == files


def test_a_match_is_dated_by_its_start_or_else_its_file(data):
    started = replace(match_with(""), started=datetime.fromtimestamp(2000, UTC))
    keep(data, "a.t21", started, modified=9000)
    keep(data, "b.t21", None)
    keep(data, "c.t21", match_with(""), modified=3000)
    found = summaries(read_matches(data))
    assert [(one.file, one.started.timestamp()) for one in found] == [
        ("a.t21", 2000),
        ("c.t21", 3000),
    ]
    assert "truncated" in str(data.scan.unreadable["b.t21"])


def test_a_changed_file_is_read_again_and_a_deleted_or_damaged_one_is_forgotten(data, monkeypatch):
    for name in "abcd":
        keep(data, f"{name}.t21", match_with("5-5 4-6 6-6"))
    read_matches(data)
    keep(data, "a.t21", match_with("5-5 4-6 6-6", "stand, stand"))
    keep(data, "b.t21", None)
    (data.history.folder / "c.t21").unlink()
    was_read, read = set(), match_file.read
    monkeypatch.setattr(match_file, "read", lambda path: was_read.add(path.stem) or read(path))
    found = summaries(read_matches(data))
    assert {one.file: one.rounds_played for one in found} == {"a.t21": 1, "d.t21": 0}
    assert was_read == set("ab")
    keep(data, "b.t21", match_with(""))
    assert len(summaries(read_matches(data))) == 3
    assert data.scan.unreadable == {}


@pytest.mark.parametrize("meanwhile", ["played on", "played on a full disk", "deleted"])
def test_a_scan_never_puts_back_what_it_read_before_the_game_changed_it(data, meanwhile):
    keep(data, "a.t21", match := match_with("5-5 4-6 6-6", "stand"))
    [job] = data.scan.jobs(data.history.stamps())
    change, path = completed(job), data.history.folder / "a.t21"
    data.open_match.hold(match, path)
    if meanwhile == "deleted":
        data.open_match.delete(path)
    with full_disk() if "full" in meanwhile else nullcontext():
        if "played" in meanwhile:
            data.open_match.save(match.apply(STAND)[0])
        data.database.write(change)
        assert [one.rounds_played for one in summaries(data)] == [1] * ("played" in meanwhile)
