"""The history of matches."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.features.history.card import HistoryCard
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.scan import scan_matches
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow


class HistoryScreen(Screen):
    """Lists every match, and resumes, replays, exports or deletes the one that is picked."""

    replay_wanted = Signal(object)

    def __init__(self, window: MainWindow, data: UserData, files: MatchFiles) -> None:
        super().__init__(window)
        self._data = data
        self._files = files

    def start(self) -> None:
        super().start()
        card = self._card = HistoryCard(self.page.look)
        card.replay.clicked.connect(lambda: self._with_match(self.replay_wanted.emit))
        card.export.clicked.connect(lambda: self._with_match(self._files.ask_to_export))
        card.delete.clicked.connect(self._ask_to_delete)
        self.page.add_card(card)
        scan_matches(self, self._data.index, card.progress, self._present)

    def handlers(self) -> Handlers:
        return {Command.GO_ON: self._resume, Command.LEAVE: self.finished.emit}

    @property
    def _path(self) -> Path | None:
        match = self._card.selected
        return self._data.history.folder / match.file if match else None

    def _present(self) -> None:
        self._card.present(self._data.registry.with_current_names(self._data.index.summaries))

    def _resume(self) -> None:
        if self._path:
            self._files.open(self._path)

    def _with_match(self, use: Callable[[Match], object]) -> None:
        if self._path and (match := self._files.read(self._path)):
            use(match)

    def _ask_to_delete(self) -> None:
        if self._path:
            text = tr("Delete this match for good? It will leave the statistics too.")
            dialog = ConfirmationDialog(tr("Delete Match"), text, tr("&Delete"), self.window)
            dialog.accepted.connect(partial(self._delete, self._path))
            self.open_dialog(dialog)

    def _delete(self, path: Path) -> None:
        try:
            self._data.open_match.delete(path)
        except OSError as error:
            message = tr("That match could not be deleted: {cause}.")
            self.window.warn(message.format(cause=error.strerror))
        else:
            self.restart()
