"""How many clear mistakes a person who played alone made."""

from PySide6.QtWidgets import QVBoxLayout

from twentyone_qt.analysis.review import Review
from twentyone_qt.widgets.appearance import StyledFrame
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording import review as words


class OwnMistakes(StyledFrame):
    """The count of clear mistakes, which is filled in when it has been worked out."""

    def __init__(self) -> None:
        super().__init__("tray")
        self._count = plain_label(role="title", wrap=True, centred=True)
        self._meaning = plain_label(words.grading_progress(0, 1), wrap=True, centred=True)
        column = QVBoxLayout(self)
        column.addStretch()
        column.addWidget(self._count)
        column.addWidget(self._meaning)
        column.addStretch()

    @property
    def spoken_text(self) -> list[str]:
        """It is empty until there is a count."""
        return [self._count.text()] if self._count.text() else []

    def show_progress(self, done: int, total: int) -> None:
        self._meaning.setText(words.grading_progress(done, total))

    def present(self, review: Review) -> None:
        self._count.setText(words.mistakes_text(review))
        self._meaning.setText(words.clear_mistake_explained())
