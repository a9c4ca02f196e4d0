"""The system's dialogs for choosing a file to open or to save."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from twentyone_qt.dialogs.common import ConfirmationDialog, Dialog
from twentyone_qt.language import tr, translated
from twentyone_qt.storage.settings import Settings


class FileType(NamedTuple):
    """A kind of file, as a file dialog's filter shows it."""

    name: str
    """The file type's name in English, which is translated when a dialog opens."""
    suffix: str


class FileDialogs:
    """Asks for files of one type, starting in the folder that was used last."""

    def __init__(self, window: QWidget, settings: Settings, file_type: FileType) -> None:
        self._window = window
        self._settings = settings
        self._type = file_type

    def ask_to_open(self, title: str, then: Callable[[Path], object]) -> None:
        dialog = self._dialog(title)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        dialog.open()

    def ask_to_save(self, title: str, suggestion: str, then: Callable[[Path], object]) -> None:
        dialog = self._dialog(title)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(self._type.suffix)
        dialog.selectFile(suggestion)
        dialog.fileSelected.connect(lambda name: self._add_suffix(title, Path(name), then))
        dialog.open()

    def _add_suffix(self, title: str, path: Path, then: Callable[[Path], object]) -> None:
        """Pass the chosen path to `then` with the right suffix, asking before replacing a file.

        Qt adds no suffix to a name with a dot in it, such as "Me vs. Master".
        """
        if path.suffix.lower() == self._type.suffix:
            then(path)
        elif (named := path.with_name(path.name + self._type.suffix)).exists():
            text = tr("{file} is there already. Replace it?").format(file=named.name)
            dialog = ConfirmationDialog(title, text, tr("&Replace"), self._parent)
            dialog.accepted.connect(lambda: then(named))
            dialog.open()
        else:
            then(named)

    @property
    def _parent(self) -> QWidget:
        modal = QApplication.activeModalWidget()
        return modal if isinstance(modal, Dialog) else self._window

    def _dialog(self, title: str) -> QFileDialog:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = self._settings.folder or QStandardPaths.writableLocation(documents)
        all_files = tr("All files")
        filters = f"{translated(self._type.name)} (*{self._type.suffix});;{all_files} (*)"
        dialog = QFileDialog(self._parent, title, folder, filters)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: self._settings.set_folder(Path(name).parent))
        return dialog
