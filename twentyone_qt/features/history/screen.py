"""The History screen, which lists the saved matches."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.features.history.card import HistoryCard
from twentyone_qt.features.history.records import Entry
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.match_kind import KindOf
from twentyone_qt.screens.replay_screen import ReplayScreen
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow


class HistoryScreen(Screen):
    """Lists every match, and resumes, replays, exports or deletes the one that is picked."""

    def __init__(
        self, window: MainWindow, data: UserData, files: MatchFiles, kind_of: KindOf
    ) -> None:
        super().__init__(window)
        self._data = data
        self._files = files
        self._kind_of = kind_of
        self._picked: Entry | None = None
        """The match that was picked when the screen last stopped, as it does for a replay."""

    def start(self) -> None:
        super().start()
        card = self._card = HistoryCard(self.page.look, self._data, self._kind_of)
        card.replay.clicked.connect(lambda: self._with_match(self._replay))
        card.export.clicked.connect(lambda: self._with_match(self._files.ask_to_export))
        card.delete.clicked.connect(self._ask_to_delete)
        self._present()
        self.page.add_card(card)
        card.list.scrollTo(card.list.currentIndex())
        self.listen(self._data.changed, self._present)
        self._data.scan.start()  # Somebody may have put a file in the folder.

    def stop(self) -> None:
        self._picked = self._card.selected
        super().stop()

    def handlers(self) -> Handlers:
        return {Command.GO_ON: self._resume, Command.LEAVE: self.finished.emit}

    @property
    def _path(self) -> Path | None:
        match = self._card.selected
        return self._data.history.folder / match.file if match else None

    def _present(self) -> None:
        self._card.notice.follow(self._data.scan)
        self._card.reload(self._card.selected or self._picked)

    def _replay(self, match: Match) -> None:
        self.opened.emit(ReplayScreen(self.window, match, first_round=0))

    def _resume(self) -> None:
        if self._path:
            self._files.open(self._path)

    def _with_match(self, use: Callable[[Match], object]) -> None:
        if self._path and (match := self._files.read(self._path)):
            use(match)

    def _ask_to_delete(self) -> None:
        if self._path:
            text = tr("Delete this match for good? It will leave the statistics too.")
            text = "\n".join((text, "", *self._card.selected_cells))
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
