"""Opening a match file, and exporting one."""

from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from twentyone_qt.dialogs.common import Confirmation, Dialog
from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import readable_name, write_atomically
from twentyone_qt.storage.settings import Settings
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording.causes import in_words


class FileFlow(QObject):
    """Moves matches between files and the table, and tells the player what went wrong."""

    finished_match_opened = Signal(object)
    """It is only to be looked at, so it does not become the open match."""

    def __init__(self, page: TablePage, open_match: OpenMatch, settings: Settings) -> None:
        super().__init__(page)
        self._page = page
        self._open = open_match
        self._settings = settings

    def read(self, path: Path) -> Match | None:
        """The match in a file, or None once the player has been told what is wrong."""
        try:
            return match_file.read(path)
        except match_file.MatchFileError as error:
            message = tr("{file} cannot be opened, and was left as it is: {cause}.")
            self._page.warn(
                message.format(file=readable_name(path.name), cause=in_words(str(error)))
            )
            return None

    def open(self, path: Path) -> bool:
        """Put a file's match on the table, and say whether that worked."""
        if not (match := self.read(path)):
            return False
        # Qt cannot save under a name that is no text, so such a file is copied like any other.
        ours = path.parent == self._open.history.folder and readable_name(path.name) == path.name
        if not match.finished:
            self._open.open(match, path if ours else None)
        elif (kept := match if ours else self._open.file_away(match)).finished:
            self.finished_match_opened.emit(kept)
        else:
            self._open.open(kept)  # It has been played on since the file was made.
        return True

    def hold_the_last(self) -> None:
        """Take the match that was being played, so that the lobby can offer it."""
        if cause := self._open.history.trouble:
            self._page.warn(
                tr("The folder of matches cannot be read: {cause}.").format(cause=cause)
            )
        last = self._open.history.last_played
        if last and (match := self.read(last)) and not match.finished:
            self._open.hold(match, last)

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
        dialog.fileSelected.connect(lambda name: self._name_export(match, Path(name)))
        dialog.open()

    def _name_export(self, match: Match, path: Path) -> None:
        """The dialog takes "Me vs. Master" to have a suffix already."""
        if path.suffix.lower() == ".t21":
            self._export(match, path)
        elif (named := path.with_name(f"{path.name}.t21")).exists():
            text = tr("{file} is there already. Replace it?").format(file=named.name)
            dialog = Confirmation(tr("Export Match"), text, tr("&Replace"), self._parent)
            dialog.accepted.connect(lambda: self._export(match, named))
            dialog.open()
        else:
            self._export(match, named)

    def _export(self, match: Match, path: Path) -> None:
        try:
            write_atomically(path, match_file.encode(match))
        except OSError as error:
            message = tr("{file} could not be written: {cause}.")
            self._page.warn(message.format(file=path.name, cause=error.strerror))

    @property
    def _parent(self) -> QWidget:
        modal = QApplication.activeModalWidget()
        return modal if isinstance(modal, Dialog) else self._page.window()

    def _file_dialog(self, title: str) -> QFileDialog:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = self._settings.folder or QStandardPaths.writableLocation(documents)
        kinds = tr("Twenty-One matches") + " (*.t21);;" + tr("All files") + " (*)"
        dialog = QFileDialog(self._parent, title, folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: self._settings.set_folder(Path(name).parent))
        return dialog
