from dataclasses import replace

import pytest

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.storage import match_file

from helpers import full_disk, match_with, then

DEALT_BUST = "6-6 5-6"
BEGUN = match_with("5-5 4-6 6-6", "stand", rotations=1)
FINISHED = then(BEGUN.apply(STAND)[0], DEALT_BUST)


@pytest.fixture
def open_match(open_data):
    return open_data().open_match


def playing(open_match, match):
    open_match.open(match)
    open_match.save(match)


def kept(open_match):
    return {match_file.read(path) for path in open_match.history.folder.glob("*.t21")}


def test_filing_a_result_away_leaves_the_match_in_play_alone(open_match, qtbot):
    playing(open_match, other := match_with("1-1 1-2"))
    with qtbot.assertNotEmitted(open_match.switched):
        assert [open_match.add(FINISHED) for _ in range(2)] == [FINISHED] * 2
    path = open_match.path
    assert open_match.match == other
    assert kept(open_match) == {other, FINISHED}
    assert open_match.bookmarks == [path]
    assert match_file.read(path) == other


@pytest.mark.parametrize("still_open", [True, False])
def test_filing_an_earlier_end_away_gives_the_longer_record(open_match, still_open):
    playing(open_match, longer := then(FINISHED.one_more_rotation(), "1-1 1-2"))
    if not still_open:
        open_match.open(match_with("2-2 2-3"))
    assert open_match.add(FINISHED) == longer
    assert kept(open_match) == {longer}


def test_the_end_of_the_open_match_is_kept_in_its_own_file(open_match):
    playing(open_match, BEGUN)
    assert open_match.add(FINISHED) == FINISHED
    assert kept(open_match) == {FINISHED}


def test_one_more_rotation_is_added_once(open_match):
    for _ in range(2):
        open_match.one_more_rotation(FINISHED)
    assert kept(open_match) == {open_match.match} == {FINISHED.one_more_rotation()}


def test_a_copy_that_ended_another_way_does_not_replace_the_match_in_play(open_match):
    playing(open_match, other_way := then(BEGUN.apply(DRAW)[0].apply(STAND)[0], "1-1 1-2"))
    copy = replace(FINISHED, diverged=True)
    assert open_match.add(FINISHED) == copy
    assert open_match.match == other_way
    assert kept(open_match) == {other_way, copy}
    assert match_file.read(open_match.path) == other_way


def test_a_save_reaches_only_its_own_match(open_match):
    playing(open_match, BEGUN)
    twin = replace(BEGUN, id="another match with the same moves")
    earlier = replace(BEGUN, rounds=())
    for wrong in (match_with("1-1 1-2"), twin, earlier):
        with pytest.raises(ValueError, match="belongs to another match"):
            open_match.save(wrong)
    assert kept(open_match) == {open_match.match} == {BEGUN}


def test_a_match_deleted_while_its_save_is_failing_stays_deleted(open_data):
    data = open_data()
    playing(data.open_match, BEGUN)
    with full_disk():
        data.open_match.save(FINISHED)
        data.open_match.delete(data.open_match.path)
    assert data.saves.flush()
    assert kept(data.open_match) == set()


def test_the_end_of_an_unsaved_match_does_not_fork_it(open_data):
    data = open_data()
    with full_disk():
        playing(data.open_match, BEGUN)
        data.open_match.open(match_with("2-2 2-3"))
    data.open_match.add(FINISHED)
    assert data.saves.flush()
    assert kept(data.open_match) == {FINISHED}
