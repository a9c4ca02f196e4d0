"""The set-up screen's card."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from twentyone_qt.art.theme import Spacing
from twentyone_qt.features.evening.chairs import Chairs
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.language import Money, number, tr, without_mnemonic
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.widgets.appearance import StyledFrame, outlined
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.terms import rules_name

_USUAL_ROTATIONS = {1, 2, 3, 4, 5, 6, 10, 20}


class SetupCard(Card):
    """The set-up screen's form, which asks who plays, for how long, and for what stakes."""

    def __init__(self, chairs: Chairs) -> None:
        super().__init__()
        self.seating = chairs
        self.message = plain_label(wrap=True, centred=True)
        self.open_table = QCheckBox(
            tr("Open table: people do not hide their tiles from each other")
        )
        self.length = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.length.setAccessibleName(tr("How long?"))
        self.length.setAccessibleDescription(tr("How long?"))
        self.stakes = plain_label()
        self.body.addWidget(plain_label(tr("Who is playing?"), "title", centred=True))
        self.body.addWidget(chairs)
        who = self._link(Command.PLAYERS), self._link(Command.OPPONENTS), self.open_table
        self.body.addLayout(_centred(*who))
        self.body.addWidget(self.message)
        questions = QHBoxLayout()
        questions.setSpacing(Spacing.S)
        change = self.connect_button(Command.STAKES, Button(Command.STAKES.button_label))
        questions.addWidget(_question(tr("How long?"), outlined(self.length)), 1)
        questions.addWidget(_question(tr("For what stakes?"), self.stakes, change), 1)
        self.body.addLayout(questions)
        self.body.addLayout(_centred(self._link(Command.MORE)))
        self.button_row.addStretch(2)
        self.add_button(Command.LEAVE, tr("Back"))
        self.add_button(Command.GO_ON, without_mnemonic(tr("&Start")), primary=True)
        start = self.buttons[Command.GO_ON]
        start.pressed.connect(start.setFocus)  # Or it would count as Enter in a chair.
        self.button_row.addStretch(2)
        for place, share in ((1, 1), (2, 2)):
            self.button_row.setStretch(place, share)
        self.hold_focus(tr("New Match"))

    @property
    def spoken_text(self) -> list[str]:
        return [
            tr("Who is playing?"),
            *self.seating.spoken_text,
            self.message.text(),
            f"{tr('How long?')} {self.length.currentText()}",
            f"{tr('For what stakes?')} {self.stakes.text()}",
            self.buttons[Command.GO_ON].accessibleName(),
        ]

    def show_plan(self, plan: TablePlan, tally: str) -> None:
        self.message.setText(self.seating.complaint or tally)
        self.open_table.setVisible(plan.has_friends)
        self.open_table.setChecked(plan.stakes.open_table)
        self._show_lengths(plan)
        stakes = plan.stakes
        price = tr("{price} a tile").format(price=Money(stakes.currency).balance(stakes.tile_price))
        code = tr("Deal code") if plan.deal_code else ""
        self.stakes.setText(" · ".join(filter(None, (price, rules_name(stakes.rules), code))))

    def _show_lengths(self, plan: TablePlan) -> None:
        offered = sorted(_USUAL_ROTATIONS | {plan.stakes.rotations})
        texts = [_length_text(plan, rotations) for rotations in offered]
        # Only what has changed is set: Orca drops speech while it has many changes to go through.
        if texts != [self.length.itemText(row) for row in range(self.length.count())]:
            self.length.clear()
            for text, rotations in zip(texts, offered, strict=True):
                self.length.addItem(text, rotations)
        self.length.setCurrentIndex(offered.index(plan.stakes.rotations))

    def _link(self, command: Command) -> QWidget:
        link = self.connect_button(command, Button(command.button_label))
        link.setObjectName("link")
        return link


def _length_text(plan: TablePlan, rotations: int) -> str:
    rounds, minutes = rotations * len(plan.seats), plan.minutes_for(rotations)
    return " · ".join(
        (
            tr("{count} round(s)", "", rounds).format(count=number(rounds)),
            tr("about {count} minute(s)", "", minutes).format(count=number(minutes)),
        )
    )


def _centred(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addStretch()
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row


def _question(title: str, *answer: QWidget) -> QWidget:
    tray = StyledFrame("tray")
    column = QVBoxLayout(tray)
    column.addWidget(plain_label(title, "name", centred=True))
    column.addLayout(_centred(*answer))
    return tray
