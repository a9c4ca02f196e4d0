"""Opening a match file, and exporting one."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import InUse, write_atomically
from twentyone_qt.window.table_page.page import TablePage


class FileFlow:
    """Moves matches between files and the table, and tells the player what went wrong."""

    def __init__(self, page: TablePage, open_match: OpenMatch) -> None:
        self._page = page
        self._open = open_match

    def read(self, path: Path) -> Match | None:
        """The match in a file, or None once the player has been told what is wrong."""
        try:
            return match_file.read(path)
        except match_file.MatchFileError as error:
            message = tr("{file} cannot be opened, and was left as it is: {cause}.")
            self._page.warn(message.format(file=path.name, cause=error))
            return None

    def open(self, path: Path) -> bool:
        """Put a file's match on the table, and say whether that worked."""
        if not (match := self.read(path)):
            return False
        try:
            self._open.open(match, path if path.parent == self._open.history.folder else None)
        except InUse:
            self._page.warn(tr("That match is open in another Twenty-One window."))
            return False
        return True

    def resume_the_last(self) -> None:
        last = self._open.history.last_played
        if last and (match := self.read(last)) and not match.finished:
            self.open(last)

    def ask_to_open(self) -> None:
        dialog = self._file_dialog(tr("Open Match"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def ask_to_export(self, match: Match | None = None) -> None:
        """Export this match, or else the one that is open."""
        if not (match := match or self._open.match):
            return
        dialog = self._file_dialog(tr("Export Match"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("t21")
        dialog.selectFile(f"twenty-one-{match.started:%Y-%m-%d}" if match.started else "twenty-one")
        dialog.fileSelected.connect(lambda name: self._export(match, Path(name)))
        dialog.open()

    def _export(self, match: Match, path: Path) -> None:
        try:
            write_atomically(path, match_file.encode(match))
        except OSError as error:
            message = tr("{file} could not be written: {cause}.")
            self._page.warn(message.format(file=path.name, cause=error.strerror))

    def _file_dialog(self, title: str) -> QFileDialog:
        parent = QApplication.activeModalWidget() or self._page.window()
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = tr("Twenty-One matches (*.t21);;All files (*)")
        dialog = QFileDialog(parent, title, folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog
