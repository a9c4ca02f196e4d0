"""Works the real window as a person would, by keys and clicks."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from twentyone_qt.app.session import GameSession
from twentyone_qt.dialogs.house_rules import HouseRulesDialog
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.features.evening.result_card import ResultCard
from twentyone_qt.features.match.hand_off import HandOff
from twentyone_qt.features.match.rules_sheet import RulesSheet
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.roster import choose
from twentyone_qt.scene.view import TableView
from twentyone_qt.screens.commands import TAKE_COMMANDS, Command
from twentyone_qt.screens.pages.banner import Banner
from twentyone_qt.screens.table_page.action_bar import ActionBar
from twentyone_qt.screens.table_page.log import Log
from twentyone_qt.screens.table_page.tile_count import TileCount
from twentyone_qt.screens.verdict_card import VerdictCard
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Preferences, Settings

from records import wait_for_records

KEYS = {"enter": Qt.Key.Key_Return, "esc": Qt.Key.Key_Escape, "f1": Qt.Key.Key_F1}
DEFAULTS = {"speed": "instant", "sound": False, "pick_turn_up": "never"}


def key_code(key):
    return KEYS.get(key) or (Qt.Key(ord(key.upper())) if isinstance(key, str) else key)


class Driver:
    def __init__(self, qtbot, folder, match=None, size=(1024, 600), **preferences):
        self.qtbot = qtbot
        settings = self.settings = Settings(folder / "settings.ini", SaveQueue())
        settings.set_preferences(Preferences(**DEFAULTS | preferences))
        self.data = UserData(settings, folder / "data", folder / "cache")
        self.session = GameSession(self.data)
        self.window = self.session.window
        self.actions = self.window.command_actions
        for owned in (self.data, settings.saves):
            owned.setParent(self.window)
        self.open_match = self.data.open_match
        self.history = self.data.history
        qtbot.addWidget(self.window)
        if size:
            self.window.resize(*size)
        if match:
            self.window.show()
            self.open_match.open(match)
            self.data.scan.start()
        else:
            self.session.start()
        self.activate()
        self.wait()

    @property
    def screen(self):
        return self.session.navigator.current

    @property
    def page(self):
        """The window's central widget, which holds the banner and every page."""
        return self.window.pages

    @property
    def bar(self):
        return self.page.findChild(ActionBar)

    @property
    def view(self):
        return self.page.findChild(TableView)

    @property
    def table(self):
        return self.view.table

    @property
    def tile_count(self):
        return self.page.findChild(TileCount)

    @property
    def model(self):
        return getattr(self.screen, "model", None)

    @property
    def match(self):
        return self.screen.match

    @property
    def wanted(self):
        return self.model.prompt.wanted

    @property
    def prompt(self):
        return self.bar.prompt.text()

    @property
    def log(self):
        return self.page.findChild(Log).toPlainText()

    @property
    def readable(self):
        """Every tile whose pips are anywhere in the scene."""
        return {str(item.face.tile) for item in self.table.tiles.items if item.face}

    @property
    def card_text(self):
        return "\n".join(label.text() for label in self.card.findChildren(QLabel))

    @property
    def banner(self):
        banner = self.page.findChild(Banner)
        return banner.message.text() if banner.isVisible() else ""

    @property
    def card(self):
        return self.screen.page.cards.top

    def menu(self, command):
        assert self.actions.is_available(command)
        self.actions.trigger(command)

    def show(self, screen_class, *arguments):
        self.session.navigator.push(screen_class(self.window, self.data, *arguments))

    def hand_over_choices(self):
        """For each person's seat, its item in the menu of Hand Over a Seat."""
        menu = self.window.menuBar().hand_over_menu
        menu.aboutToShow.emit()
        return menu.actions()

    def activate(self):
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def wait(self):
        """Until a person is asked for something."""
        while self.model and self.model.watching:
            self.qtbot.waitSignal(self.model.prompted).wait()

    def wait_for_records(self):
        """Until the matches have been read, and the people and daily results made from them."""
        wait_for_records(self.data)

    def wait_for_card(self):
        """Until a stop of the tour has been scored."""
        self.qtbot.waitUntil(lambda: self.card is not None, timeout=30_000)

    def filled(self, command):
        """The card of the history or the statistics, once it has its contents."""
        self.menu(command)
        self.qtbot.waitUntil(lambda: not self.data.scan.is_running, timeout=30_000)
        return self.card

    def consult(self, key):
        """Press a key that brings the coach, and give the coach's words."""
        before = self.prompt
        self.tap(key)
        self.qtbot.waitUntil(lambda: self.prompt != before, timeout=30_000)
        return self.prompt

    def type_name(self, chair, name):
        field = self.card.seating.chairs[chair].name
        field.setFocus()
        field.selectAll()
        field.insert(name)
        field.editingFinished.emit()

    def tap(self, key):
        QTest.keyClick(self.window.windowHandle(), key_code(key))

    def shortcut(self, command):
        """Press the keys that a command has on this system."""
        QTest.keySequence(self.window.windowHandle(), QKeySequence(command.key))

    def press(self, *keys):
        """Besides keys, "take" is the awaited person's, and "1-3" the one that turns it up."""
        for key in keys:
            if key == "take":
                key = TAKE_COMMANDS[self.model.awaited].value.key
            elif "-" in str(key):
                key = str(1 + [str(show.tile) for show in self.model.view.shows].index(key))
            self.tap(key)
            self.wait()

    def repeat(self, key, text=""):
        """What a held key sends, through the same path as a real one."""
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text, True)
            QApplication.sendEvent(self.window.focusWidget(), event)
        self.wait()

    def middle_of(self, widget):
        self.page.layout().activate()
        return widget.mapTo(self.window, widget.rect().center())

    def click_window(self, point: QPoint):
        """Through the system's window, as a real click comes, whatever is there."""
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def button(self, command):
        QApplication.processEvents()
        offered = self.bar.buttons | self.bar.tools if self.bar else {}
        offered |= self.card.buttons if self.card else {}
        assert offered[command].isVisible()
        return offered[command]

    def click(self, command):
        self.click_window(self.middle_of(self.button(command)))
        self.wait()

    @property
    def offered(self):
        buttons = self.bar.buttons if self.bar else {}
        return {command for command, button in buttons.items() if button.isVisible()}

    def click_at(self, point: QPointF):
        self.click_window(self.view.viewport().mapTo(self.window, self.view.mapFromScene(point)))

    def click_tile(self, tile):
        [item] = [item for item in self.table.tiles.items if item.face and item.face.tile == tile]
        self.click_at(item.rect.center())
        self.wait()

    def dialog(self, kind):
        [dialog] = [one for one in self.window.findChildren(kind) if one.isVisible()]
        return dialog

    def start_match(self, setup, code=""):
        """Through the screen, which offers the last set-up."""
        self.settings.set_last_setup(setup)
        self.menu(Command.NEW_MATCH)
        if code:
            self.menu(Command.MORE)
            self.dialog(HouseRulesDialog).code.setText(code)
            self.dialog(HouseRulesDialog).accept()
            self.activate()
        self.menu(Command.GO_ON)
        self.skip_the_rules()

    def keep_still(self):
        """Let the wait after a passed turn run out."""
        timer = self.model.findChild(HandOff).stillness
        assert timer.isActive()
        with self.qtbot.waitSignal(timer.timeout):
            timer.start(0)
        timer.setInterval(600_000)
        self.wait()

    def skip_the_rules(self):
        """Past the three pictures, if somebody at the table has never played."""
        self.wait()
        if isinstance(self.card, RulesSheet):
            self.press("enter")

    def move(self, rng, mouse=False):
        """Give a random answer to whatever is wanted."""
        if self.wanted is WaitingFor.TURN_PASSED:
            return self.keep_still() if mouse else self.press("take")
        if self.wanted is WaitingFor.HAND_OFF:
            return self.click(TAKE_COMMANDS[self.model.awaited]) if mouse else self.press("take")
        if self.wanted is not WaitingFor.DECISION:
            return self.click(Command.GO_ON) if mouse else self.press("enter")
        legal = self.model.view.legal
        action = rng.choice(legal)
        if action in (DRAW, STAND):
            command = Command.DRAW if action == DRAW else Command.STAND
            return self.click(command) if mouse else self.press("b" if action == DRAW else "s")
        return self.click_tile(action.tile) if mouse else self.press(str(legal.index(action) + 1))

    def finish_as(self, level):
        """Play to the result as a computer of this level would."""
        while self.model:
            if self.wanted is WaitingFor.DECISION:
                view = self.model.view
                action = choose(level, view, Random(0))
                self.press({DRAW: "b", STAND: "s"}.get(action) or str(action.tile))
            else:
                self.press("enter")
        self.wait_for_card()

    def finish(self, rng, mouse=False):
        while not isinstance(self.card, ResultCard | VerdictCard):
            if self.model:
                self.move(rng, mouse)
            else:
                self.wait_for_card()
