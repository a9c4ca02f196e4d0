"""Labels, for the dialogs and the table alike."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from twentyone_qt.language import right_to_left


def plain_label(
    text: str = "", role: str = "", *, bold: bool = False, wrap: bool = False, centred: bool = False
) -> QLabel:
    """A label that never reads its text as markup. `role` names a style in the style sheet."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setObjectName(role)
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    if centred:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    elif right_to_left():  # A number has no direction of its own, and would align left.
        side = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
        label.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
    return label
