"""The result's card."""

from collections.abc import Collection

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout

from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.match import Match
from twentyone_qt.language import listed, tr
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.window.commands import Command
from twentyone_qt.window.pages.cards import Card
from twentyone_qt.window.screens.result.own_mistakes import OwnMistakes
from twentyone_qt.window.screens.result.podium import Podium
from twentyone_qt.window.screens.result.settlement import Settlement
from twentyone_qt.window.screens.result.story import StoryChart
from twentyone_qt.wording.narration import Narrator
from twentyone_qt.wording.result import date_text

_BARS_BUTTONS = 66
"""The height of the row of buttons on the table's bar."""


class ResultCard(Card):
    """Shows who won and by how much, who pays whom or how a lone person played, and the story."""

    def __init__(
        self,
        look: Appearance,
        match: Match,
        commands: Collection[Command],
        pace: float,
        *,
        is_old: bool,
    ) -> None:
        """It has a button for each of `commands`. A `pace` of 0 shows the podium at once."""
        super().__init__()
        setup = match.setup
        winners = Narrator(setup, setup.solo_seat).winners(match.chips)
        self._headline = plain_label(winners, "title", wrap=True, centred=True)
        date = date_text(match.started) if is_old else ""
        self.subtitle = plain_label(date, wrap=True, centred=True)
        self.podium = Podium(look, setup, match.chips, pace)
        self.mistakes = OwnMistakes() if setup.solo_seat is not None else None
        self._beside = Settlement(match) if len(setup.human_seats) > 1 else self.mistakes
        self.story = StoryChart(look, match)
        columns = QHBoxLayout()
        columns.setSpacing(Spacing.L)
        columns.addWidget(self.podium)
        if self._beside:
            self._beside.setMinimumWidth(round(330 * look.zoom))
            columns.addWidget(self._beside)
        self.body.addWidget(self._headline)
        self.body.addWidget(self.subtitle)
        self.body.addLayout(columns)
        self.body.addWidget(self.story)
        self.body.setSpacing(Spacing.S)
        self.panel_layout.setContentsMargins(Spacing.XL, 0, Spacing.XL, 0)
        self.panel_layout.setSpacing(Spacing.S)
        # The pointer is still where the last round's button was, so no button may come there.
        self.setContentsMargins(0, Spacing.M, 0, round(_BARS_BUTTONS * look.zoom))
        labels = {
            Command.REMATCH: "",
            Command.ONE_MORE_ROTATION: "",
            Command.REVIEW: tr("Review"),
            Command.LEAVE: tr("Back"),
        }
        for command, label in labels.items():
            if command in commands:
                self.add_button(command, label, primary=command is Command.REMATCH)
        if Command.LEAVE not in commands:
            self.add_button(Command.LOBBY, tr("Lobby"))
        if Command.DEAL_CODE in commands:
            self.add_button(Command.DEAL_CODE)
            self.buttons[Command.DEAL_CODE].setObjectName("link")
        self.hold_focus(tr("Result"))

    @property
    def spoken_text(self) -> list[str]:
        lines = [self._headline.text(), self.podium.accessibleName(), self.subtitle.text()]
        lines += self._beside.spoken_text if self._beside else []
        buttons = listed(button.accessibleName() for button in self.buttons.values())
        return list(filter(None, (*lines, self.story.title.text(), buttons)))

    def finish_animation(self) -> None:
        self.podium.finish_animation()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_animation()
