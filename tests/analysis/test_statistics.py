from dataclasses import replace

import pytest

from twentyone_qt.analysis.statistics import careers
from twentyone_qt.analysis.summary import survey
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import History

from helpers import MATCHES, completed, setup_for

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
        return completed(survey(history, tmp_path / "cache"))

    return surveyed


def test_a_persons_figures(surveyed):
    ana, bo = careers(surveyed(one=FINISHED))
    assert (ana.name, ana.matches, ana.wins, bo.wins) == ("Ana", 1, 1, 0)
    assert (ana.gain_as_player, ana.gain_as_banker) == ((8 - 4 + 216 - 6) / 4, (8 + 6) / 2)
    assert (ana.bust_rate, ana.longest_win, ana.biggest_win) == (0.5, 6, 216_000)
    assert (bo.record_against("regular"), bo.record_against("beginner")) == ((1, 0, 0), (0, 0, 0))


def test_what_stays_out_of_the_statistics(surveyed):
    summaries = surveyed(
        typed=replace(FINISHED, id="a", deal_typed=True),
        diverged=replace(FINISHED, id="b", diverged=True),
        handed=replace(FINISHED, id="b").hand_over(0, "regular").hand_over(0, None),
        duplicate=replace(FINISHED, id="b").hand_over(0, "regular"),
        bad=b"{",
    )
    assert len(summaries) == 5
    assert [(career.name, career.matches) for career in careers(summaries)] == [("Bo", 1)]


def test_the_cache_follows_the_files_and_can_be_lost(surveyed, tmp_path, monkeypatch):
    surveyed(one=replace(FINISHED, rounds=FINISHED.rounds[:2]))
    fresh = surveyed(one=FINISHED)
    assert fresh[0].finished
    (tmp_path / "cache").write_bytes(b"\xff[{")
    assert surveyed() == fresh
    monkeypatch.delattr(match_file, "read")
    assert surveyed() == fresh
