from dataclasses import replace

import pytest

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import History

from helpers import match_with, then

DEALT_BUST = "6-6 5-6"
BEGUN = match_with("5-5 4-6 6-6", "stand", rotations=1)
FINISHED = then(BEGUN.apply(STAND)[0], DEALT_BUST)


@pytest.fixture
def open_match(qapp, tmp_path):
    open_match = OpenMatch(History(tmp_path))
    yield open_match
    open_match.put_away()


def playing(open_match, match):
    open_match.open(match)
    open_match.save(match)


def kept(open_match):
    return {match_file.read(path) for path in open_match.history.folder.glob("*.t21")}


def test_filing_a_result_away_leaves_the_match_in_play_alone(open_match, qtbot):
    playing(open_match, other := match_with("1-1 1-2"))
    with qtbot.assertNotEmitted(open_match.switched):
        assert [open_match.file_away(FINISHED) for _ in range(2)] == [FINISHED] * 2
    history, path = open_match.history, open_match.autosave.path
    assert (open_match.match, kept(open_match)) == (other, {other, FINISHED})
    assert (history.last_played, match_file.read(path)) == (path, other)


@pytest.mark.parametrize("still_open", [True, False])
def test_filing_an_earlier_end_away_gives_the_longer_record(open_match, still_open):
    playing(open_match, longer := then(FINISHED.one_more_rotation(), "1-1 1-2"))
    if not still_open:
        open_match.put_away()
    assert (open_match.file_away(FINISHED), kept(open_match)) == (longer, {longer})


def test_the_end_of_the_open_match_is_kept_in_its_own_file(open_match):
    playing(open_match, BEGUN)
    assert (open_match.file_away(FINISHED), kept(open_match)) == (FINISHED, {FINISHED})


def test_one_more_rotation_is_added_once(open_match):
    for _ in range(2):
        open_match.one_more_rotation(FINISHED)
    assert kept(open_match) == {open_match.match} == {FINISHED.one_more_rotation()}


def test_a_copy_that_ended_another_way_does_not_replace_the_match_in_play(open_match):
    playing(open_match, other_way := then(BEGUN.apply(DRAW)[0].apply(STAND)[0], "1-1 1-2"))
    copy = replace(FINISHED, diverged=True)
    assert open_match.file_away(FINISHED) == copy
    assert (open_match.match, kept(open_match)) == (other_way, {other_way, copy})
    assert match_file.read(open_match.autosave.path) == other_way
