from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file

from driver import Driver
from helpers import match_with, played_out, setup_for, then

THREE = "human human human"


def test_tiles_show_only_between_taking_the_machine_and_standing(open_window):
    game = open_window(match_with("1-1 2-2 1-2 2-3", players=THREE))
    assert game.wanted is WaitingFor.HAND_OFF
    assert game.readable == set()
    game.press("b", "s", "1", "enter")
    assert game.model.match.rounds[0].actions == ()
    game.press("take")
    assert game.readable == {"1-1", "1-2"}
    game.tap("s")
    assert game.readable == set()
    game.wait()
    assert "Pass to Cy" in game.card_text


def test_the_banker_needs_no_card_and_the_showdown_is_for_all(open_window):
    game = open_window(match_with("1-1 1-2 5-5"))
    game.press("take", "s")
    assert game.card is None
    assert game.readable == set()
    game.press("take")
    assert game.wanted is WaitingFor.DECISION
    assert game.readable == {"5-5"}
    game.press("s")
    assert game.wanted is WaitingFor.NEXT_ROUND
    assert game.readable == {"1-1", "1-2", "5-5"}


def test_one_person_has_no_curtain(open_window):
    game = open_window(match_with("1-1 1-2", "", "regular human"))
    assert game.wanted is WaitingFor.DECISION
    assert game.readable == {"1-1", "1-2"}


def test_a_bust_stays_until_its_owner_goes_on(open_window):
    game = open_window(match_with("5-5 1-1 4-5 1-2 6-6", players=THREE))
    game.press("take", "b")
    assert game.wanted is WaitingFor.BUST_SEEN
    assert game.readable == {"5-5", "4-5", "6-6"}
    game.press("enter")
    assert game.wanted is WaitingFor.HAND_OFF
    assert game.readable == {"6-6"}


def test_a_bust_on_the_deal_is_seen_by_its_owner_alone(open_window):
    game = open_window(match_with("1-1 6-6 1-2 5-5", players=THREE))
    game.press("take", "s")
    assert game.wanted is WaitingFor.HAND_OFF
    assert "bust" not in game.log
    game.press("take")
    assert game.wanted is WaitingFor.BUST_SEEN
    assert game.readable == {"6-6", "5-5"}


def test_a_shown_bust_is_turned_up_before_its_owner_goes_on(open_window):
    game = open_window(match_with("5-6 1-1 4-5 1-2 4-6", players=THREE, rules=PAGAT))
    game.press("take", "b")
    assert game.wanted is WaitingFor.BUST_SEEN
    assert "showed 5-6 and 4-5" in game.log


@pytest.mark.parametrize("players", [THREE, "human regular human", "regular human regular"])
def test_no_frame_holds_a_tile_that_the_viewer_may_not_see(open_window, players):
    game = open_window(Match.begin(setup_for(players, rotations=2), players))
    checked = []

    def check(frame, public):
        allowed = {str(tile) for hand in frame.view.hands for tile in hand.seen}
        secret = allowed - {str(tile) for hand in public.view.hands for tile in hand.seen}
        this_round = game.log.rpartition("took the bank")[2]
        viewer_may_look = len(game.model.match.setup.active_human_seats) == 1 or (
            frame.view.viewer == frame.view.turn
        )
        checked.append(
            game.readable == allowed
            and not any(tile in this_round for tile in secret)
            and (viewer_may_look or not secret)
        )

    game.model.happened.connect(check)
    game.window.setUpdatesEnabled(False)  # The check reads the scene, and painting is slow.
    game.finish(Random(2))
    assert len(checked) > 60
    assert all(checked)


@pytest.mark.parametrize(
    ("players", "one", "other"),
    [
        ("human regular regular", "1-2 4-4 0-3 3-5 2-4", "2-4 6-6 1-2 0-0 4-5"),
        (THREE, "1-2 4-4 0-3 3-5 2-4", "2-4 6-6 1-2 0-0 4-5"),
        ("regular regular human", "1-2 4-4 0-3 3-5 2-4", "2-4 4-4 1-2 3-5 4-5"),
    ],
)
def test_the_window_is_identical_when_only_hidden_tiles_differ(open_window, players, one, other):
    def picture(first_tiles, show="2-4"):
        banking = players.startswith("human regular")
        actions = f"draw, show {show}, stand" + (", stand" if banking else "")
        game = open_window(match_with(f"{first_tiles} 5-6", actions, players))
        return game.window.grab().toImage()

    assert picture(one) == picture(other)
    assert picture(one) != picture(one, show="1-2")


def test_a_tile_is_turned_up_from_the_same_place_whenever_it_was_bought(open_window):
    def places(first_tiles):
        game = open_window(match_with(first_tiles))
        game.press("take", "b", "2-4", "s")
        return [(item.rect, item.face) for item in game.table.tiles.hands[1]]

    assert places("2-4 1-1 1-2 5-5") == places("1-1 1-2 2-4 5-5")


def test_the_curtain_outlasts_a_hand_over_and_a_restart(open_window):
    game = open_window(match_with("1-1 1-2"))
    game.model.hand_over(0, "regular")
    game.window.close()
    again = open_window()
    again.press("enter")
    assert again.wanted is WaitingFor.HAND_OFF
    assert again.readable == set()


@pytest.mark.parametrize(
    "keys", [("l",), ("take", "v"), ("take", "s"), ("take", "s", "l")], ids=" ".join
)
def test_no_screen_between_turns_depends_on_a_hidden_tile(open_window, keys):
    def picture(first_tiles):
        game = open_window(match_with(first_tiles, players=THREE), tile_count=True)
        game.press(*keys)
        QApplication.processEvents()
        return game.window.grab().toImage()

    assert picture("1-2 4-4 0-3 3-5") == picture("6-4 6-6 5-6 5-5")


def test_the_tile_just_bought_has_no_place_of_its_own(open_window):
    game = open_window()
    places = set()
    for _ in range(40):  # Three places are all seen, but for one run in three million.
        game.open_match.open(match_with("1-1 1-2 1-3"))
        game.wait()
        game.press("take", "b")
        places.add([str(item.face.tile) for item in game.table.tiles.hands[1]].index("1-3"))
        if len(places) == 3:
            break
    assert places == {0, 1, 2}


def exported(game, path):
    game.menu(Command.EXPORT)
    game.dialog(QFileDialog).fileSelected.emit(str(path))
    game.dialog(QFileDialog).close()
    return path.read_bytes()


@pytest.mark.parametrize("paid_rounds", [0, 1])
def test_an_export_does_not_depend_on_a_hidden_tile_or_the_code(qtbot, tmp_path, paid_rounds):
    def export(first_tiles, code):
        match = Match(setup_for(THREE), 0, deal=code)
        if paid_rounds:
            match = then(match, "5-5 4-5 4-6 5-6 1-1", "stand, stand, stand")
        game = Driver(qtbot, tmp_path / code, then(match, first_tiles))
        game.press("take")
        contents = exported(game, tmp_path / f"{code}.t21")
        assert "leaves out the round in play" in game.banner
        return contents

    one = export("1-2 4-4 0-3 3-5", "one")
    assert one == export("6-4 6-6 5-6 5-5", "other")
    assert len(match_file.decode(one).rounds) == paid_rounds


def test_a_finished_match_is_exported_with_its_code(open_window, tmp_path):
    game = open_window()
    finished = played_out(Match.begin(setup_for(rotations=1), "code"))
    game.session.router.show_old_result(finished)
    assert match_file.decode(exported(game, tmp_path / "a.t21")) == finished
