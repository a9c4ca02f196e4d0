"""A walk through every screen and dialog, for the tests that must see them all."""

from dataclasses import replace
from functools import cache
from random import Random

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QApplication, QWidget

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.backup.flow import BackupFlow
from twentyone_qt.features.match.rules_sheet import RulesSheet
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.opening import OpeningScreen
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.screens.commands import Command

from helpers import finish_background_work, match_with, played_out


def first_match():
    """The match at which the window must be opened."""
    return match_with("2-3 1-1 3-4 1-2 4-4 6-6 5-6", "", "regular human human", rotations=1)


def every_screen(game):
    """Yield the name of each screen and dialog, while it is showing."""
    for part in (_a_round, _after_a_match, _alone, _records, _setting_up):
        for name in part(game):
            finish_background_work()
            QApplication.processEvents()
            yield name
            if dialog := QApplication.activeModalWidget():
                dialog.reject()
                game.activate()


def _prefer(game, **changes):
    game.session.preferences.save(replace(game.settings.preferences, **changes))


def _press_each(game, **keys_by_screen):
    for name, keys in keys_by_screen.items():
        before = game.screen, game.card, game.prompt, game.table.view
        game.press(*keys.split())
        finish_background_work()
        QApplication.processEvents()
        assert (game.screen, game.card, game.prompt, game.table.view) != before, name
        yield name


def _open_each(game, *commands):
    for command in commands:
        game.menu(command)
        game.wait()
        yield command.name.lower()


def _a_round(game):
    yield "hand_off"
    yield from _press_each(game, turn="take")
    _prefer(game, warn=True)
    game.consult("s")
    yield "warning"
    _prefer(game, warn=False)
    yield from _press_each(game, turn_up="b", room="1 s take s", showdown="enter", boneyard="y")
    game.press("esc")
    yield from _open_each(game, Command.STOP)
    game.activate()


def _after_a_match(game):
    game.finish(Random(1))
    yield "result"
    yield from _open_each(game, Command.REPLAY)
    game.press("esc")
    yield from _press_each(game, whose_review="r", review="enter", lobby="l")


@cache
def _finished_stop():
    return played_out(stops.deal("habit", Seat("Ana")))


def _alone(game):
    yield from _open_each(game, Command.LEARN, Command.TOUR, Command.CHANGE_PLAYER, Command.PUZZLES)
    yield from _press_each(game, practice="d", practice_answer="s", watch="w")
    game.menu(Command.PUZZLES)
    game.card.month.setSelectedDate(QDate(2026, 12, 2))
    for number in range(8):
        yield from _press_each(game, **{f"puzzle_{number}": "enter", f"answer_{number}": "s"})
    yield from _press_each(game, puzzles_result="enter")
    game.session.router.show_old_result(_finished_stop())
    game.wait_for_card()
    yield "stop_result"
    yield from _press_each(game, own_review="r", mistake="enter")
    game.show(TourScreen, "face-up")
    yield "closed_stop"
    game.show(OpeningScreen, game.data.current_player, "face-up")
    yield "opening"
    game.open_match.open(stops.deal("face-up", Seat("Ana")))
    game.wait()
    yield "stop"


def _records(game):
    card = game.filled(Command.STATISTICS)
    yield "statistics"
    for button in ("edit", "reset", "merge"):
        getattr(card, button).click()
        yield button
    game.filled(Command.HISTORY)
    yield "history"
    game.window.findChild(BackupFlow).back_up(game.history.folder.parent / "backup.zip")
    yield "backup"
    yield from _open_each(game, Command.PREFERENCES, Command.HELP, Command.ABOUT)


def _setting_up(game):
    yield from _open_each(
        game, Command.NEW_MATCH, Command.PLAYERS, Command.OPPONENTS, Command.STAKES, Command.MORE
    )
    game.card.seating.chairs[0].face.click()
    yield "person"
    game.type_name(4, "Di")
    game.card.buttons[Command.GO_ON].click()
    game.wait()
    assert isinstance(game.card, RulesSheet)
    yield "rules"


def random_sizes(rng, count):
    """Sizes of window from 800×480 to 3840×2160, with more of the usual smaller ones."""
    return [
        (round(800 * 4.8 ** rng.random()), round(480 * 4.5 ** rng.random())) for _ in range(count)
    ]


def resize(game, size):
    """Resize the window and any dialog, and see that every widget then comes to rest."""
    game.window.resize(*size)
    if dialog := QApplication.activeModalWidget():
        dialog.resize(size[0] // 2, size[1] // 2)
    assert_at_rest(game)
    assert game.window.centralWidget().width() == game.window.width()


def assert_at_rest(game):
    places = None
    for _ in range(20):
        QApplication.processEvents()
        widgets = game.window.findChildren(QWidget)
        before, places = places, [widget.geometry() for widget in widgets if widget.isVisible()]
        if places == before:
            return
    raise AssertionError("the layout keeps changing")
