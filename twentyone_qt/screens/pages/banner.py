"""The strip above the page that shows warnings."""

from PySide6.QtWidgets import QHBoxLayout

from twentyone_qt.art.theme import Spacing
from twentyone_qt.language import tr
from twentyone_qt.widgets.appearance import StyledFrame
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label


class Banner(StyledFrame):
    """A strip of warnings above the page. They do not interrupt play, and stay until dismissed."""

    def __init__(self) -> None:
        super().__init__("banner")
        self._by_topic: dict[str, str] = {}
        self.message = plain_label(wrap=True)
        self.dismiss = Button(tr("Dismiss"))
        self.dismiss.clicked.connect(self._dismiss_all)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(Spacing.L, Spacing.XS, Spacing.S, Spacing.XS)
        layout.addWidget(self.message, 1)
        layout.addWidget(self.dismiss)
        self.hide()

    def show_message(self, message: str, topic: str) -> None:
        """Show a warning in place of the last one on its topic. An empty message removes it."""
        self._by_topic[topic] = message
        self.message.setText("\n".join(filter(None, self._by_topic.values())))
        self.setVisible(bool(self.message.text()))

    def _dismiss_all(self) -> None:
        self._by_topic.clear()
        self.hide()
