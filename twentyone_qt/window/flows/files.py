"""Opening a match file, and exporting one."""

from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import InUse, write_atomically
from twentyone_qt.window.table_page.page import TablePage


class FileFlow(QObject):
    """Moves matches between files and the table, and tells the player what went wrong."""

    finished_match_opened = Signal(object)
    """It is only to be looked at, so it does not become the open match."""

    def __init__(self, page: TablePage, open_match: OpenMatch) -> None:
        super().__init__(page)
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
        place = path if path.parent == self._open.history.folder else None
        try:
            if not match.finished:
                self._open.open(match, place)
            elif (kept := match if place else self._open.file_away(match)).finished:
                self.finished_match_opened.emit(kept)
            else:
                self._open.open(kept)  # It has been played on since the file was made.
        except InUse:
            self._say_it_is_in_use()
            return False
        return True

    def hold_the_last(self) -> None:
        """Take the match that was being played, so that the lobby can offer it."""
        last = self._open.history.last_played
        if last and (match := self.read(last)) and not match.finished:
            try:
                self._open.hold(match, last)
            except InUse:
                self._say_it_is_in_use()

    def play_on(self, finished: Match) -> None:
        try:
            self._open.one_more_rotation(finished)
        except InUse:
            self._say_it_is_in_use()

    def ask_to_open(self) -> None:
        dialog = self._file_dialog(tr("Open Match"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def ask_to_export(self, match: Match) -> None:
        dialog = self._file_dialog(tr("Export Match"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("t21")
        dialog.selectFile(f"twenty-one-{match.started:%Y-%m-%d}" if match.started else "twenty-one")
        dialog.fileSelected.connect(lambda name: self._export(match, Path(name)))
        dialog.open()

    def _say_it_is_in_use(self) -> None:
        self._page.warn(tr("That match is open in another Twenty-One window."))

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
