import re

from PySide6.QtCore import QPointF

from twentyone_qt.ai.coach import odds
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.table_page.tile_count import TileCount
from twentyone_qt.storage import match_file

from fitting import assert_widgets_fit
from helpers import ROOT, match_with, named, painted_text, then
from records import finished_match

SOFT_21 = "0-3 0-4 2-4 5-5 2-6"
SOLO = "regular human"


def consult(game, key):
    """The coach's words, and the line on each button."""
    words = game.consult(key)
    game.window.grab()
    assert_widgets_fit(game)
    return words, [game.bar.buttons[move].detail for move in (Command.DRAW, Command.STAND)]


def lit(game):
    return {command for command in game.offered if game.button(command).property("primary")}


def test_a_hint_for_each_kind_of_decision(open_window):
    game = open_window(match_with(SOFT_21))
    game.press("h")
    assert game.wanted is WaitingFor.HAND_OFF
    game.press("take")
    words, (buying, _) = consult(game, "h")
    assert re.fullmatch(r"Average result of this round: \+\d+\.\d", buying)
    assert game.tile_count.isVisible()
    assert lit(game) == {Command.DRAW}
    assert match_file.read(game.open_match.path).aided == {(1, 0)}
    assert words == "I’d buy. No tile can bust you, and one more lifts a win from 8 to 27."
    game.press("b")
    assert not game.tile_count.isVisible()
    assert "banker" in consult(game, "h")[0]
    game.press("1", "s", "take")
    assert "10 is too low to stand on" in consult(game, "h")[0]


def test_estimates_are_called_estimates(open_window):
    game = open_window(match_with("4-4 1-1 2-3", "", "regular human regular", tile_price=1_000_000))
    heard = []
    game.page.announcer.queued.connect(heard.append)
    consult(game, "h")
    assert "Estimated worth" in heard[-1]


def test_a_hint_does_not_outlive_its_turn(open_window):
    game = open_window(match_with(SOFT_21, players="human " * 3))
    game.press("take")
    consult(game, "h")
    game.press("s")
    assert not game.tile_count.isVisible()


def test_the_warning_lets_the_player_think_again(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO), warn=True)
    assert consult(game, "s")[0].startswith("Wait! I’d buy. No tile can bust you")
    assert game.button(Command.STAND).text() == "Stand anyway"
    assert lit(game) == {Command.DRAW}
    assert game.match.aided == {(1, 0)}
    assert game.model.match.rounds[0].actions == ()
    game.press("s")
    assert game.wanted is WaitingFor.NEXT_ROUND


def test_a_good_move_gets_no_warning_and_by_default_nothing_does(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO), warn=True)
    with game.qtbot.waitSignal(game.model.happened):
        game.tap("b")
    game = open_window(match_with(SOFT_21, "", SOLO))
    game.press("s")
    assert game.wanted is WaitingFor.NEXT_ROUND


def test_asking_for_a_hint_does_not_drop_a_move_that_waits_for_its_warning(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO), warn=True)
    with game.qtbot.waitSignal(game.model.happened):
        game.actions.trigger(Command.DRAW)
        game.actions.trigger(Command.HINT)
    game.wait()
    assert len(game.model.view.shows) == 3
    assert not game.tile_count.isVisible()


def test_the_tile_count_is_not_worked_out_while_it_is_hidden(open_window, monkeypatch):
    counted = []
    monkeypatch.setattr(odds, "busting", lambda view: counted.append(view) or [])
    game = open_window(match_with(SOFT_21, "", SOLO))
    game.press("b", "1")
    assert counted == []
    game.press("c")
    assert counted[-1] == game.model.view


def test_the_tile_count_obeys_the_curtain(open_window):
    game = open_window(match_with("5-5 4-5"))
    count = game.page.findChild(TileCount)
    assert not count.isVisible()
    game.press("c")
    assert count.isVisible()
    assert count.seen == []
    assert count.groups == []
    game.press("take")
    game.window.grab()
    assert count.spoken_text == [
        "Tiles that bust you: 22",
        "Tiles that make 21: 2",
        "Tiles already seen: 2",
    ]
    game.press("s")
    assert count.groups == []


def test_the_table_says_the_gap_and_what_is_certain(open_window):
    game = open_window(
        match_file.read(ROOT / "tests/matches/positions/six-ahead-in-the-last-round.t21")
    )
    for item in game.table.items():
        item.update()
    assert "Chips plus wagers: 6 ahead of" in " ".join(painted_text(game.view))
    assert game.prompt == "Standing cannot lose the match."
    words, (_, standing) = consult(game, "h")
    assert words.startswith("I’d stand. Standing cannot lose the match. Even if this hand loses")
    assert standing == "100% to win the match"


def test_house_rules_are_named_on_the_table(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO, rules=PAGAT))
    for item in game.table.items():
        item.update()
    assert "Round 1 of 6 · Pagat" in painted_text(game.view)


def test_a_key_shows_on_its_button_only_while_the_keyboard_is_in_use(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO))
    button = game.button(Command.DRAW)
    assert painted_text(button) == ["Buy", "No tile busts · A win pays 27"]
    assert button.toolTip() == "Buy (B)"
    assert button.size() == game.button(Command.STAND).size()
    game.press("t")
    assert "B" in painted_text(button)
    game.click_at(QPointF())
    assert "B" not in painted_text(button)


def test_a_habit_is_written_at_its_seat_once_it_has_been_met_or_the_coach_has_used_it(open_window):
    [ana], rusty = named("Ana"), Seat("Rusty", "regular", character="Rusty")
    game, habit = open_window(), "At the bank, Rusty always draws to 20."

    def sit_down():
        game.open_match.open(then(Match(Setup((rusty, ana.seat)), 0, id=new_code()), "4-4 2-3"))
        game.wait()
        return game.table.seats[0].words.habit

    assert sit_down() == ""
    consult(game, "h")
    assert game.table.seats[0].words.habit == habit
    assert sit_down() == ""
    game.open_match.add(finished_match(ana.seat, rusty))
    assert sit_down() == habit
