"""The result's cards: one for a person alone, and one for friends."""

from collections.abc import Collection

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from twentyone_qt.analysis.story import best_hand
from twentyone_qt.art.theme import Spacing
from twentyone_qt.art.tiles import counted_faces
from twentyone_qt.engine.match import Match
from twentyone_qt.features.evening.chairs import Chairs
from twentyone_qt.features.evening.evening_table import EveningTable
from twentyone_qt.features.evening.highlights import Highlights
from twentyone_qt.features.evening.podium import Podium
from twentyone_qt.features.evening.story_panel import StoryChart
from twentyone_qt.features.evening.words import best_hand_text
from twentyone_qt.language import listed, tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.narration import Narrator

_BARS_BUTTONS = 66
"""The height of the table's row of buttons, which the result's own buttons stay clear of."""
_BESIDE_THE_PODIUM = 330
"""The least width of the panel that shares a row with the podium."""


class ResultCard(Card):
    """The base of the cards that show a match's result: who won, a podium and the buttons."""

    def __init__(
        self, look: Appearance, match: Match, commands: Collection[Command], pace: float
    ) -> None:
        """Build the card with a button for each of `commands`. A `pace` of 0 skips animation."""
        super().__init__()
        self._look = look
        winners = Narrator(match.setup, match.setup.solo_seat).winners(match.winners)
        self._headline = plain_label(winners, "title", wrap=True, centred=True)
        self.subtitle = plain_label(wrap=True, centred=True)
        self.podium = Podium(look, match, pace)
        self._columns = QHBoxLayout()
        self._columns.setSpacing(Spacing.L)
        self._columns.addWidget(self.podium)
        self.body.addWidget(self._headline)
        self.body.addWidget(self.subtitle)
        self.body.addLayout(self._columns)
        self.body.setSpacing(Spacing.XS)
        self.panel_layout.setContentsMargins(Spacing.XL, 0, Spacing.XL, 0)
        self.panel_layout.setSpacing(Spacing.S)
        # The pointer is still where the last round's button was, so no button may come there.
        self.setContentsMargins(0, Spacing.S, 0, round(_BARS_BUTTONS * look.zoom))
        self._add_buttons(commands)
        self.hold_focus(tr("Result"))

    @property
    def spoken_text(self) -> list[str]:
        lines = self._headline.text(), self.podium.accessibleName(), self.subtitle.text()
        buttons = listed(button.accessibleName() for button in self.buttons.values())
        return list(filter(None, (*lines, *self.spoken_details, buttons)))

    @property
    def spoken_details(self) -> list[str]:
        """What a screen reader says of the parts that a subclass adds."""
        raise NotImplementedError

    def finish_animation(self) -> None:
        self.podium.finish_animation()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_animation()

    def _add_column(self, place: int, panel: QWidget) -> None:
        panel.setMinimumWidth(round(_BESIDE_THE_PODIUM * self._look.zoom))
        self._columns.insertWidget(place, panel)

    def _add_buttons(self, commands: Collection[Command]) -> None:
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
        for command in (Command.JOIN, Command.DEAL_CODE):
            if command in commands:
                self.add_button(command)
                self.buttons[command].setObjectName("link")


class LoneResultCard(ResultCard):
    """The result card for one person, with highlights and a chart of the chances of winning."""

    def __init__(
        self, look: Appearance, match: Match, commands: Collection[Command], pace: float
    ) -> None:
        super().__init__(look, match, commands, pace)
        has_played = match.setup.solo_seat is not None and match.finished_rounds
        self.highlights = Highlights(look, match) if has_played or best_hand(match) else None
        self.story = None if match.stopped else StoryChart(look, match)
        if self.highlights:
            self._add_column(1, self.highlights)
        if self.story:
            self.body.addWidget(self.story)

    @property
    def spoken_details(self) -> list[str]:
        highlights = self.highlights.spoken_text if self.highlights else []
        return [*highlights, self.story.title.text() if self.story else ""]


class FriendsResultCard(ResultCard):
    """The result card for several people, with the evening's totals and the next match's chairs."""

    table: EveningTable | None = None

    def add_chairs(self, chairs: Chairs, match: Match) -> None:
        """Add the chairs for the next match, and put the best hand in the podium's caption."""
        hand = best_hand(match)
        self.podium.caption = best_hand_text(match.setup, hand) if hand else tr("This match")
        self.podium.tiles = counted_faces(hand.tiles, match.setup.rules) if hand else []
        self.seating = chairs
        self.message = plain_label(role="caption", wrap=True, centred=True)
        self.body.addWidget(self.message)
        self.body.addWidget(chairs)

    def show_table(self, table: EveningTable) -> None:
        """Show the table of the evening's totals, in place of any earlier one."""
        if self.table:
            self.table.hide()
            self.table.deleteLater()
        self.table = table
        self._add_column(0, table)

    @property
    def spoken_details(self) -> list[str]:
        table = self.table.spoken_text if self.table else []
        return [self.podium.caption, *table, self.message.text(), *self.seating.spoken_text]
