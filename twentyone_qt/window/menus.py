"""The menu bar and the window's title, kept in step with the match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from twentyone_qt.dialogs.help import AboutDialog, HelpDialog
from twentyone_qt.dialogs.preferences import PreferencesDialog
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.language import number, tr
from twentyone_qt.scene.tile_art import hand_picture
from twentyone_qt.window.action_bar import Command
from twentyone_qt.window.style import menu_bar_style
from twentyone_qt.wording.narration import level_name

if TYPE_CHECKING:
    from twentyone_qt.window.host import Host


def _add(menu: QMenu, text: str, action: Callable[[], object], key: str = "") -> QAction:
    item = QAction(text, menu, shortcut=QKeySequence(key), autoRepeat=False)
    item.triggered.connect(lambda: action())
    menu.addAction(item)
    return item


class Menus(QObject):
    def __init__(self, host: "Host") -> None:
        super().__init__(host)
        self._host, window, archive = host, host.window, host.archive
        self._switches: dict[str, QAction] = {}
        game = window.menuBar().addMenu(tr("&Game"))
        _add(game, tr("&New Match…"), host.new_match, "Ctrl+N")
        _add(game, tr("&Open…"), archive.choose_to_open, "Ctrl+O")
        self.export = _add(game, tr("&Export…"), self._export, "Ctrl+E")
        game.addSeparator()
        _add(game, tr("&History"), archive.show_history, "Ctrl+H")
        _add(game, tr("&Statistics"), archive.show_statistics, "Ctrl+T")
        game.addSeparator()
        _add(game, tr("&Preferences…"), self._edit_preferences, "Ctrl+,")
        _add(game, tr("&Quit"), window.close, "Ctrl+Q")

        match = window.menuBar().addMenu(tr("&Match"))
        self.seats = match.addMenu(tr("&Hand Over a Seat"))
        self.seats.aboutToShow.connect(self._fill_seats)
        self.cut_short = _add(match, tr("&End With This Rotation"), self._cut_short)
        match.addSeparator()
        self.boneyard = _add(match, tr("Show the &Boneyard"), self._show_boneyard)
        self.replay = _add(match, tr("&Replay the Last Round"), self._replay, "Ctrl+R")
        self.review = _add(match, tr("Re&view the Match"), host.review)

        view = window.menuBar().addMenu(tr("&View"))
        _add(view, tr("&Full Screen"), self._toggle_full_screen, "F11")
        self._add_switch(view, tr("Tile &Count"), "tile_count", "C")
        self._add_switch(view, tr("&Sound"), "sound", "M")
        _add(view, tr("Read Out the &Table"), host.page.read_table, "T")

        about = window.menuBar().addMenu(tr("&Help"))
        _add(about, tr("&How to Play"), self._show_help, "F1")
        _add(about, tr("&Learn the Game"), host.learn)
        _add(about, tr("&About Twenty-One"), lambda: AboutDialog(window).open())
        host.changed.connect(self._follow)

    def _add_switch(self, menu: QMenu, text: str, preference: str, key: str) -> None:
        def flip() -> None:
            change: dict[str, Any] = {preference: self._switches[preference].isChecked()}
            self._host.set_preferences(replace(self._host.settings.preferences, **change))

        self._switches[preference] = _add(menu, text, flip, key)
        self._switches[preference].setCheckable(True)

    def _follow(self) -> None:
        host, model = self._host, self._host.model
        match = model.match if model else None
        title = tr("Twenty-One")
        if match and match.rounds:
            title = tr("Round {round} of {count} — Twenty-One").format(
                round=number(len(match.rounds)), count=number(match.setup.rounds)
            )
        host.window.setWindowTitle(title)
        owned = match is not None and bool(match.setup.owners)
        self.seats.setEnabled(match is not None and owned and not match.finished)
        self.cut_short.setEnabled(match is not None and match.cut_short().setup != match.setup)
        self.review.setEnabled(match is not None and owned and match.finished)
        self.export.setEnabled(host.match is not None)
        self.replay.setEnabled(match is not None and bool(match.finished_rounds))
        self.boneyard.setEnabled(model is not None and model.view.outcome is not None)
        for preference, switch in self._switches.items():
            switch.setChecked(getattr(host.settings.preferences, preference))
        style = menu_bar_style(host.page.table.theme)
        if style != host.window.menuBar().styleSheet():
            host.window.menuBar().setStyleSheet(style)

    def _fill_seats(self) -> None:
        """For each person's seat, who plays it: the person, or a computer while they are away."""
        for old in self.seats.findChildren(QMenu):
            old.deleteLater()
        self.seats.clear()
        if not (model := self._host.model):
            return
        for index in model.match.setup.owners:
            seat = model.match.setup.seats[index]
            menu = self.seats.addMenu(seat.name.replace("&", "&&"))
            group = QActionGroup(menu)
            for level in (None, *LEVELS):
                text = tr("Played in person")
                if level:
                    text = tr("Played by the computer: {level}").format(level=level_name(level))
                item = _add(menu, text, partial(model.hand_over, index, level))
                item.setCheckable(True)
                item.setChecked(level == seat.stand_in)
                group.addAction(item)

    def _export(self) -> None:
        if match := self._host.match:
            self._host.archive.choose_to_export(match)

    def _cut_short(self) -> None:
        if model := self._host.model:
            model.cut_short()

    def _show_boneyard(self) -> None:
        self._host.page.lay_card(None)
        self._host.page.command(Command.BONEYARD)

    def _replay(self) -> None:
        if match := self._host.match:
            self._host.replay(match, len(match.finished_rounds) - 1)

    def _edit_preferences(self) -> None:
        dialog = PreferencesDialog(self._host.settings.preferences, self._host.window)
        dialog.accepted.connect(lambda: self._host.set_preferences(dialog.preferences))
        dialog.open()

    def _toggle_full_screen(self) -> None:
        window = self._host.window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_help(self) -> None:
        window, table = self._host.window, self._host.page.table
        paint = partial(hand_picture, theme=table.theme, density=window.devicePixelRatioF())
        HelpDialog(table.setup if table.view else self._host.last_setup, paint, window).open()
