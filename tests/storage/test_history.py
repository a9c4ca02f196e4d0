import os
from contextlib import nullcontext
from dataclasses import replace

import pytest
from PySide6.QtCore import QSaveFile

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import write_atomically
from twentyone_qt.storage.history import History, SaveFile, identity

from helpers import MATCHES, match_with, setup_for, then


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "данные")


def bring(history, match):
    record, kept = history.admit(match)
    record.save(kept)
    return kept


def test_the_longer_record_is_kept_whichever_comes_first(history):
    short = match_with("1-1 1-2")
    long, _ = short.apply(STAND)
    assert [bring(history, match) for match in (short, long, short)] == [short, long, long]
    assert len(history.stamps()) == 1


def test_a_diverging_copy_is_kept_too_and_marked(history):
    start = match_with("1-1 1-2")
    one, other = start.apply(STAND)[0], start.apply(DRAW)[0]
    marks = [bring(history, match).diverged for match in (one, other, other, one)]
    assert marks == [False, True, True, False]
    assert len(history.stamps()) == 2


def test_a_match_without_an_id_is_known_again(history):
    match = replace(match_with("1-1 1-2"), id=None)
    assert bring(history, match).id == bring(history, match.apply(STAND)[0]).id
    assert len(history.stamps()) == 1


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("no-rounds-yet", "4e0a4f9cb9ec8882912d205fbec137b2"),
        ("two-tile-win", "fd74c8df154f33671d3336f9bd194046"),
        ("pagat-nine-tiles-pay-81", "ff615ae38c68a122c12a93cc6580e074"),
        ("house-rule-payout-alone", "809ab798a4b3f65eee7244e46e16ffac"),
        ("house-rule-half-doubles-alone", "821d628514c34dcf4a3e4c034020d4fe"),
        ("five-seats-mixed-results", "3329941da4d64ef7faa845e79c89784f"),
    ],
)
def test_a_match_without_an_id_is_who_it_was_in_the_first_release(name, released):
    assert identity(match_file.read(MATCHES / f"{name}.t21")) == released


def test_an_id_never_becomes_a_path(history):
    record, _ = history.admit(replace(match_with("1-1 1-2"), id="../../outside"))
    assert record.path.parent == history.folder


def test_a_damaged_file_is_never_written_over(history):
    match = bring(history, match_with("1-1 1-2"))
    [path] = history.folder.iterdir()
    path.write_text("{damaged")
    assert not bring(history, match).diverged
    assert path.read_text() == "{damaged"


def test_a_copy_brings_its_added_rotation_and_neither_side_loses_a_change_of_hands(history):
    match = bring(history, match_with("1-1 1-2").hand_over(0, "regular").hand_over(0, None))
    copy = replace(match, setup=replace(match.setup.without_hand_overs(), rotations=4))
    for brought in (copy.hand_over(1, "master"), copy.apply(STAND)[0]):
        kept = bring(history, brought).setup
        assert kept.rotations == 4
        assert [seat.changed_hands for seat in kept.seats] == [True, True]
    assert len(history.stamps()) == 1


@pytest.mark.parametrize(("refusals", "saved"), [(3, True), (9, False)])
def test_a_file_that_another_program_holds_is_tried_again(tmp_path, monkeypatch, refusals, saved):
    """A folder in the file's place refuses the rename, as a scanner does on Windows."""
    path, pauses = tmp_path / "held.t21", []

    class Held(QSaveFile):
        def commit(self):
            if len(pauses) < refusals:
                path.mkdir()
            return super().commit()

    monkeypatch.setattr("twentyone_qt.storage.files.QSaveFile", Held)
    monkeypatch.setattr("time.sleep", lambda pause: (pauses.append(pause), path.rmdir()))
    with nullcontext() if saved else pytest.raises(OSError):
        write_atomically(path, b"moves")
    assert path.is_file() == saved
    assert len(pauses) == min(refusals, 4)


def test_a_file_that_changed_behind_our_back_is_not_written_over(history):
    match = bring(history, match_with("1-1 1-2"))
    [path] = history.folder.iterdir()
    record, theirs = SaveFile(path, match), match.apply(STAND)[0]
    path.write_bytes(match_file.encode(theirs))
    record.save(match.apply(DRAW)[0])
    assert match_file.read(path) == theirs
    assert match_file.read(record.path).diverged


def test_a_file_that_was_only_touched_is_still_ours(history):
    record, match = history.admit(match_with("1-1 1-2"))
    record.save(match)
    os.utime(record.path, (1, 1))
    record.save(match.apply(DRAW)[0])
    assert len(history.stamps()) == 1


def test_an_early_export_resumes_the_original_not_a_diverging_copy(history):
    start = match_with("1-1 1-2")
    original = bring(history, start.apply(STAND)[0])
    bring(history, start.apply(DRAW)[0])
    assert bring(history, start) == original


def test_a_new_name_does_not_make_another_match(history):
    match = bring(history, match_with("1-1 1-2"))
    renamed = replace(match.apply(STAND)[0], setup=setup_for(names=("Anna", "Bo")))
    assert [bring(history, one) for one in (renamed, match)] == [renamed, renamed]
    assert len(history.stamps()) == 1


def test_an_earlier_copy_does_not_reopen_a_match_that_was_cut_short(history):
    whole = then(match_with("6-6 5-6"), "6-6 5-6")
    bring(history, whole.cut_short())
    assert bring(history, whole).finished
