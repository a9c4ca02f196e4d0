"""The player's matches as files: opening, exporting, the history and the statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from twentyone_qt.analysis.summary import survey
from twentyone_qt.dialogs.history import HistoryDialog
from twentyone_qt.dialogs.statistics import StatisticsDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.storage import accuracies, match_file
from twentyone_qt.storage.history import InUse, write_atomically

if TYPE_CHECKING:
    from twentyone_qt.window.host import Host


class Archive(QObject):
    def __init__(self, host: "Host", cache_folder: Path) -> None:
        super().__init__(host)
        self._host, self._history = host, host.keeper.history
        self._cache = cache_folder / "summaries.json"
        self.accuracy_cache = cache_folder / "accuracies.json"

    def read(self, path: Path) -> Match | None:
        """The match in a file, or None once the player has been told what is wrong."""
        try:
            return match_file.read(path)
        except match_file.MatchFileError as error:
            message = tr("{file} cannot be opened, and was left as it is: {cause}.")
            self._host.page.warn(message.format(file=path.name, cause=error))
            return None

    def open(self, path: Path) -> None:
        if match := self.read(path):
            self._host.play(match, path if path.parent == self._history.folder else None)

    def choose_to_open(self) -> None:
        dialog = self._file_dialog(tr("Open Match"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def choose_to_export(self, match: Match) -> None:
        dialog = self._file_dialog(tr("Export Match"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("t21")
        dialog.selectFile(f"twenty-one-{match.started:%Y-%m-%d}" if match.started else "twenty-one")
        dialog.fileSelected.connect(lambda name: self.export(match, Path(name)))
        dialog.open()

    def export(self, match: Match, path: Path) -> None:
        try:
            write_atomically(path, match_file.encode(match))
        except OSError as error:
            message = tr("{file} could not be written: {cause}.")
            self._host.page.warn(message.format(file=path.name, cause=error.strerror))

    def show_history(self) -> None:
        dialog, folder = HistoryDialog(self._host.window), self._history.folder

        def with_match(action: Callable[[Match], None], file: str) -> None:
            if match := self.read(folder / file):
                action(match)

        dialog.resume_wanted.connect(lambda file: self._resume(folder / file))
        dialog.replay_wanted.connect(partial(with_match, self._host.replay))
        dialog.export_wanted.connect(partial(with_match, self.choose_to_export))
        dialog.delete_wanted.connect(lambda file: self._delete(folder / file, dialog))
        dialog.wait_for(survey(self._history, self._cache), dialog.present)

    def show_statistics(self) -> None:
        dialog = StatisticsDialog(accuracies.load(self.accuracy_cache), self._host.window)
        dialog.wait_for(survey(self._history, self._cache), dialog.present)

    def _resume(self, path: Path) -> None:
        self.open(path)
        if self._host.model and self._host.model.match.finished:
            self._host.show_standings()

    def _delete(self, path: Path, dialog: HistoryDialog) -> None:
        if path == self._host.keeper.path:
            self._host.put_match_away()
        try:
            self._history.delete(path)
        except InUse:
            dialog.detail.setText(tr("That match is open in another Twenty-One window."))
        except OSError as error:
            message = tr("That match could not be deleted: {cause}.")
            dialog.detail.setText(message.format(cause=error.strerror))
        else:
            dialog.forget(path.name)

    def _file_dialog(self, title: str) -> QFileDialog:
        parent = QApplication.activeModalWidget() or self._host.window
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = tr("Twenty-One matches (*.t21);;All files (*)")
        dialog = QFileDialog(parent, title, folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog
