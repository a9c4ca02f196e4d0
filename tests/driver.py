"""Works the real window as a person would, by keys and clicks."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.model.game import Wanted
from twentyone_qt.storage.settings import Preferences, Settings
from twentyone_qt.window.action_bar import Command
from twentyone_qt.window.host import Host
from twentyone_qt.window.shell import Shell

KEYS = {"enter": Qt.Key.Key_Return, "esc": Qt.Key.Key_Escape, "f1": Qt.Key.Key_F1}


class Driver:
    def __init__(self, qtbot, folder, match=None, size=(1024, 600), **preferences):
        self.qtbot = qtbot
        QApplication.setDoubleClickInterval(0)  # Tests are quicker than any double tap.
        settings = Settings(folder / "settings.ini")
        settings.set_preferences(Preferences(**{"speed": "instant", "sound": False} | preferences))
        self.window = Shell(settings)
        self.host = Host(self.window, folder / "data", folder / "cache")
        self.history = self.host.keeper.history
        self.page = self.host.page
        self.table = self.page.table
        qtbot.addWidget(self.window)
        if size:
            self.window.resize(*size)
        if match:
            self.host.play(match)
        else:
            self.host.start()
        self.window.show()
        self.activate()
        self.wait()

    @property
    def model(self):
        return getattr(self.page.activity, "model", None)

    @property
    def wanted(self):
        return self.model.prompt.wanted

    @property
    def prompt(self):
        return self.page.bar.prompt.text()

    @property
    def log(self):
        return self.page.bar.log.toPlainText()

    @property
    def readable(self):
        """Every tile whose pips are anywhere in the scene."""
        return {str(item.face.tile) for item in self.table.tiles.items if item.face}

    @property
    def card_text(self):
        return "\n".join(label.text() for label in self.page.card.findChildren(QLabel))

    @property
    def banner(self):
        return self.page.banner.message.text() if self.page.banner.isVisible() else ""

    def activate(self):
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def wait(self):
        """Until a person is asked for something."""
        while self.model and self.model.watching:
            self.qtbot.waitSignal(self.model.prompted).wait()

    def tap(self, key):
        QTest.keyClick(self.window.focusWidget() or self.window, KEYS.get(key, key))

    def press(self, *keys):
        for key in keys:
            self.tap(key)
            self.wait()

    def repeat(self, key, text=""):
        """What a held key sends, through the same path as a real one."""
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text, True)
            QApplication.sendEvent(self.window.focusWidget(), event)
        self.wait()

    def click(self, command):
        QTest.mouseClick(self.page.bar.buttons[command], Qt.MouseButton.LeftButton)
        self.wait()

    def click_at(self, point: QPointF):
        view = self.page.view
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.mapFromScene(point))

    def click_tile(self, tile):
        [item] = [item for item in self.table.tiles.items if item.face and item.face.tile == tile]
        self.click_at(item.rect.center())
        self.wait()

    def click_card(self, text):
        [button] = [b for b in self.page.card.findChildren(QPushButton) if b.text() == text]
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.wait()

    def dialog(self, kind):
        [dialog] = [one for one in self.window.findChildren(kind) if one.isVisible()]
        return dialog

    def move(self, rng, mouse=False):
        """Give a random answer to whatever is wanted."""
        if self.wanted is not Wanted.DECISION:
            return self.click(Command.GO_ON) if mouse else self.press("enter")
        legal = self.model.view.legal
        action = rng.choice(legal)
        if action in (DRAW, STAND):
            command = Command.DRAW if action == DRAW else Command.STAND
            return self.click(command) if mouse else self.press("b" if action == DRAW else "s")
        return self.click_tile(action.tile) if mouse else self.press(str(legal.index(action) + 1))

    def finish(self, rng, mouse=False):
        while not self.page.card:
            self.move(rng, mouse)


def assert_widgets_fit(game):
    for widget in (*game.page.findChildren(QPushButton), *game.page.findChildren(QLabel)):
        if widget.isVisible() and widget.text():
            place = QRect(widget.mapTo(game.page, QPoint()), widget.size())
            assert game.page.rect().contains(place), widget.text()
            if widget.hasHeightForWidth():
                assert widget.heightForWidth(widget.width()) <= widget.height(), widget.text()
            else:
                assert widget.sizeHint().width() <= widget.width(), widget.text()
