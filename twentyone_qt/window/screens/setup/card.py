"""The set-up screen's card."""

from PySide6.QtWidgets import QHBoxLayout, QLineEdit

from twentyone_qt.art.faces import portraits
from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.setup import SEATS
from twentyone_qt.language import Money, number, tr, without_mnemonic
from twentyone_qt.model.table_plan import TablePlan
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.window.commands import Command
from twentyone_qt.window.pages.cards import Card
from twentyone_qt.window.screens.setup.chair import Chair
from twentyone_qt.wording.terms import rules_name


class SetupCard(Card):
    """Five chairs, a summary of the stakes, and buttons to change them or to start."""

    def __init__(self, look: Appearance) -> None:
        super().__init__()
        self.chairs = [Chair(index, look) for index in range(max(SEATS))]
        self.body.setSpacing(Spacing.M)
        self.body.addWidget(plain_label(tr("Who is playing?"), "title", centred=True))
        row = QHBoxLayout()
        row.setSpacing(Spacing.S)
        for chair in self.chairs:
            row.addWidget(chair, 1)
        self.body.addLayout(row)
        self.message = plain_label(wrap=True, centred=True)
        self.length = plain_label(role="lead", centred=True)
        self.stakes = plain_label(role="caption", wrap=True, centred=True)
        for line in (self.message, self.length, self.stakes):
            self.body.addWidget(line)
        self.code = QLineEdit(placeholderText=tr("Deal code"))
        self._add_links()
        self.button_row.addStretch(2)
        self.add_button(Command.LEAVE, tr("Back"))
        self.add_button(Command.GO_ON, without_mnemonic(tr("&Start")), primary=True)
        self.button_row.addStretch(2)
        for place, share in ((1, 1), (2, 2)):
            self.button_row.setStretch(place, share)
        self.hold_focus(tr("New Match"))

    @property
    def spoken_text(self) -> list[str]:
        taken = (chair for chair in self.chairs if chair.name.text())
        seats = (f"{chair.name.text()}: {chair.caption.text()}" for chair in taken)
        lines = (self.message.text(), self.length.text(), self.stakes.text())
        return [*seats, *filter(None, lines), self.buttons[Command.GO_ON].accessibleName()]

    def show_plan(self, plan: TablePlan, tally: str) -> None:
        faces = iter(portraits(plan.seats))
        saved = tuple(filter(plan.is_saved, plan.people))
        for chair, seat in zip(self.chairs, plan.chairs, strict=True):
            chair.show_seat(seat, next(faces) if seat else None, saved)
        self.message.setText(tally if plan.setup else tr("A match needs at least two players."))
        rounds = plan.stakes.rotations * len(plan.seats)
        length = (
            tr("{count} round(s)", "", rounds).format(count=number(rounds)),
            tr("about {count} minute(s)", "", plan.minutes).format(count=number(plan.minutes)),
        )
        self.length.setText(" · ".join(length) if plan.setup else "")
        price = tr("{price} a tile").format(
            price=Money(plan.stakes.currency).balance(plan.stakes.tile_price)
        )
        stakes = price, rules_name(plan.stakes.rules)
        self.stakes.setText(" · ".join(stakes))

    def show_code_field(self) -> None:
        """Few people want a deal code, so its field is behind a link."""
        self.code.show()
        self._code_warning.show()
        self.code.setFocus()

    def _add_links(self) -> None:
        links = QHBoxLayout()
        links.addStretch()
        for command in (Command.PLAYERS, Command.OPPONENTS, Command.STAKES, Command.DEAL_CODE):
            links.addWidget(self.connect_button(command, Button(command.button_label)))
        self.buttons[Command.DEAL_CODE].setObjectName("link")
        links.addStretch()
        self.body.addLayout(links)
        warning = tr(
            "The same code gives the same tiles, so the match stays out of the statistics."
        )
        self.code.setAccessibleName(tr("Deal code"))
        self.code.setAccessibleDescription(warning)
        self._code_warning = plain_label(warning, "caption", wrap=True, centred=True)
        for widget in (self.code, self._code_warning):
            self.body.addWidget(widget)
            widget.hide()
