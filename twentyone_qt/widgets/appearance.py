"""The theme and zoom of a page, and the frame that takes its background from a style sheet."""

from dataclasses import dataclass

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from twentyone_qt.art.theme import Theme


@dataclass
class Appearance:
    """The theme and the zoom that the window has now.

    Widgets that paint themselves share one of these, and read it each time that they paint.
    """

    theme: Theme
    zoom: float = 1.0
    shows_keys: bool = False
    """Whether buttons show their keys, as they do when the keyboard was used after the mouse."""


class StyledFrame(QFrame):
    """A frame whose background is set by the style sheet's rule for its `role`."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self.setObjectName(role)


def outlined(widget: QWidget) -> StyledFrame:
    """Wrap a drop-down list in a frame, since a border of its own would remove its arrow."""
    frame = StyledFrame("outline")
    layout = QVBoxLayout(frame)
    layout.setContentsMargins(1, 1, 1, 1)
    layout.addWidget(widget)
    return frame
