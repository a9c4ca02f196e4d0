from threading import current_thread, main_thread

from twentyone_qt.ai.players.habits import HABITS
from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.actions import STAND
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.roster import LEVEL_DETAILS, OPPONENTS, Strategy

from helpers import match_with


def test_each_level_has_its_details_and_enough_opponents_to_fill_a_table():
    assert tuple(LEVEL_DETAILS) == LEVELS
    for level in LEVELS:
        assert len({one.name for one in OPPONENTS if one.level == level}) >= 5


def test_a_slow_strategy_runs_in_the_background(open_window, monkeypatch):
    threads = []
    timid = Strategy(lambda *_: threads.append(current_thread()) or STAND, is_slow=True)
    monkeypatch.setitem(LEVEL_DETAILS, "regular", LEVEL_DETAILS["regular"]._replace(strategy=timid))
    game = open_window(match_with("5-5 4-6 3-3", "", "regular human"))
    game.press("s")
    assert game.match.rounds[0].outcome.totals == (6, 20)
    assert main_thread() not in threads


def test_each_character_has_a_habit_and_a_seat_at_a_simple_level():
    simple = {one.name for one in OPPONENTS if one.level != "master"}
    assert set(HABITS) == set(CHARACTERS)
    assert set(HABITS) <= simple
