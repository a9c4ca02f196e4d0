"""The dialog that asks whether to stop a match now or after this rotation."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from twentyone_qt.dialogs.common import Button, Dialog
from twentyone_qt.engine.match import Match
from twentyone_qt.language import number, tr
from twentyone_qt.widgets.labels import plain_label


class StopDialog(Dialog):
    """Offers to stop after this rotation or now, and says what each would mean. Enter cancels."""

    def __init__(self, match: Match, parent: QWidget) -> None:
        super().__init__(tr("Stop the match?"), parent, Button.Cancel)
        last_round = match.cut_short().setup.rounds
        until = tr("Play on to the end of round {round}, so that everybody banks equally often.")
        self.later = self._add_choice(
            tr("After this rotation"), until.format(round=number(last_round))
        )
        self.now = self._add_choice(tr("Now"), _consequence(match))
        self.setMinimumWidth(round(460 * self.zoom))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.buttons.button(Button.Cancel).setFocus()

    def _add_choice(self, label: str, meaning: str) -> QPushButton:
        button = QPushButton(label)
        button.setAccessibleDescription(meaning)
        button.clicked.connect(self.accept)
        self.body.addWidget(button)
        self.body.addWidget(plain_label(meaning, wrap=True))
        return button


def _consequence(match: Match) -> str:
    stopped = match.stop()
    if stopped.resigned:
        return tr("You resign, and lose the match.")
    winner = tr("Not everybody has banked, so nobody wins.")
    if stopped.deciding_round:
        winner = tr("The win goes to whoever led after round {round}.")
        winner = winner.format(round=number(stopped.deciding_round))
    called_off = tr("The round in play is called off, and the rounds that were paid stand.")
    return f"{called_off} {winner}" if match.in_progress else winner
