"""The best hand of a match, and how many clear mistakes a person who played alone made."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from twentyone_qt.analysis.review import Review
from twentyone_qt.analysis.story import best_hand
from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.match import Match
from twentyone_qt.features.evening.words import best_hand_text
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import hand_picture
from twentyone_qt.wording import review as words


class Highlights(StyledFrame):
    """The result's panels with the best hand and, once it is graded, the count of mistakes."""

    def __init__(self, look: Appearance, match: Match) -> None:
        super().__init__("")
        self.spoken_text: list[str] = []
        self._mistakes = plain_label(role="name", wrap=True, centred=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(Spacing.S)
        if hand := best_hand(match):
            self.spoken_text.append(best_hand_text(match.setup, hand))
            title = plain_label(self.spoken_text[0], "strong", wrap=True, centred=True)
            column.addWidget(
                _tray(title, hand_picture(hand.tiles, match.setup.rules, look, 108)), 1
            )
        if match.setup.solo_seat is not None:
            column.addWidget(_tray(self._mistakes))

    def show_progress(self, done: int, total: int) -> None:
        self._mistakes.setText(words.grading_progress(done, total))

    def present(self, review: Review) -> str:
        """Show how many clear mistakes a person made, and return that text."""
        self._mistakes.setText(text := words.mistakes_text(review))
        self._mistakes.setToolTip(words.clear_mistake_explained())
        self.spoken_text.append(text)
        return text


def _tray(*parts: QWidget) -> QWidget:
    tray = StyledFrame("tray")
    column = QVBoxLayout(tray)
    for part in parts:
        column.addWidget(part)
    return tray
