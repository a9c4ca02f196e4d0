"""Folders that earlier releases made, by being played, open with all that they showed."""

import shutil
from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from twentyone_qt.features.people.statistics import careers
from twentyone_qt.features.puzzles.streaks import best_streak, current_streak
from twentyone_qt.features.puzzles.words import result_text
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import accuracies

from driver import Driver
from helpers import ROOT

FIGURES = "won lost longest_win"
# As each release itself worked them out. The third left out Ana's two stops, of which she won one.
STATISTICS = {
    "abdd375": {"Ana": [1, 1, 3], "Zoë": [0, 2, 0]},
    "228bd2a": {"Anna": [2, 3, 3], "Bo": [0, 1, 2]},
    "611e826": {"Ana": [2 + 1, 4 + 1, 5], "Bo": [1, 1, 4]},
}


@pytest.fixture
def starts(open_data, tmp_path):
    """Yields a release's folder at its first start with this code, and at the one after."""

    def starts(release):
        home = shutil.copytree(ROOT / "tests/released" / release, tmp_path / release)
        for _ in range(2):
            data = open_data(home)
            yield data
            assert data.messages == []
            assert not data.settings.damaged

    return starts


@pytest.mark.parametrize("release", STATISTICS)
def test_the_people_their_statistics_and_the_match_in_play(starts, release):
    for data in starts(release):
        found = careers(data.index.summaries, data.registry.everyone)
        figures = {one.person.name: [getattr(one, n) for n in FIGURES.split()] for one in found}
        assert figures == STATISTICS[release]
        in_play = data.open_match.read(data.open_match.bookmarks[0])
        assert len(in_play.rounds) == (3 if release == "611e826" else 2)


def test_the_first_releases_accuracy(starts):
    for data in starts("abdd375"):
        ana, _ = careers(data.index.summaries, data.registry.everyone)
        assert ana.accuracies(accuracies.load(data.cache_folder)) == [0.75]


def test_the_streak_and_the_drill_level_go_to_whoever_played(starts):
    """Anna played on the 19th and from the 21st to the 23rd, and deleted the 22nd's match."""
    for data in starts("228bd2a"):
        anna, bo = data.registry.people
        assert data.current_player == anna
        assert anna.id == "6fbcc9a5032430ccfff4918214199112"
        assert anna.colour == "teal"
        days = data.dailies.days_of(anna)
        assert sorted(when.day for when in days) == [19, 21, 22, 23]
        assert days[date(2026, 12, 19)].par == (3, 8, 3, 27, 3, -4, 3, -2)
        assert current_streak(days, date(2026, 12, 23)) == best_streak(days) == 3
        assert data.dailies.days_of(bo) == {}
        assert [data.practice.progress_of(person).score for person in (anna, bo)] == [4, 0]


def test_stars_daily_results_and_practice_carry_over_and_the_streak_runs_on(starts, set_date):
    """Ana finished the 25th, 26th, 28th and 29th, and left the 30th's match unfinished."""
    set_date(today := date(2026, 12, 30))
    for data in starts("611e826"):
        ana, _ = data.registry.people
        days = data.dailies.days_of(ana)
        assert [result_text(days[date(2026, 12, day)]) for day in (25, 26, 28)] == [
            "You made −2, where Master would have made −2",
            "8 of 8 right",
            "5 of 8 right",
        ]
        assert {key: len(stars) for key, stars in data.tour.stars_of(ana).items()} == {
            "blank": 3,
            "bank": 1,
        }
        progress = data.practice.progress_of(ana)
        assert (progress.score, progress.best_run) == (3, 5)
        assert [data.practice.is_due(ana, key) for key in progress.missed] == [True]
    assert current_streak(days, today) == 2
    counted = data.dailies.try_to_play(ana, today)
    data.dailies.save(ana, today, replace(counted, answers=(True,) * 8))
    assert current_streak(data.dailies.days_of(ana), today) == 3


def test_an_unfinished_daily_is_played_out_as_an_ordinary_match(qtbot, tmp_path):
    game = Driver(qtbot, shutil.copytree(ROOT / "tests/released/611e826", tmp_path / "old"))
    game.press("enter")
    assert game.match.daily == date(2026, 12, 30)
    game.finish(Random(1))
    assert game.match.follows_its_code
    assert game.card.podium
    game.menu(Command.REPLAY)
    assert game.prompt.startswith("Replay: Round 8")
