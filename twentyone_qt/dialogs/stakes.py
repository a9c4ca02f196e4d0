"""The dialog for a match's stakes: the tile price, the starting chips and the play money."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from twentyone_qt.dialogs.common import Button, Dialog, FormGrid
from twentyone_qt.engine.scoring import payout
from twentyone_qt.engine.setup import STARTING_CHIPS, TILE_PRICES, USUAL_CHIPS, Setup, usual_aim
from twentyone_qt.language import Money, number, tr
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.fields import NumberField
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.terms import currency_names


class StakesDialog(Dialog):
    """Edits the price of a tile, the starting chips and the play money, and shows what a win pays.

    The starting chips follow the price, unless they have been set.
    """

    def __init__(self, setup: Setup, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stakes"), parent)
        self.setup = setup
        """The set-up with the last valid stakes that were entered."""
        self._chips_follow = setup.starting_chips == USUAL_CHIPS * setup.tile_price
        self.price = NumberField(setup.tile_price, TILE_PRICES, tr("Tile price"))
        self.chips = NumberField(setup.starting_chips, STARTING_CHIPS, tr("Starting chips"))
        currencies = (Option(*named) for named in currency_names().items())
        self.currency = OptionButtons(tr("Play money"), currencies, setup.currency)
        self.pays = plain_label(role="figures", wrap=True)
        self.pays.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader can reach it.
        rows = FormGrid()
        for label, field in (
            (tr("A tile &costs:"), self.price),
            (
                tr("&Each starts with:"),
                self.chips,
            ),
        ):
            rows.add(label, field)
            rows.add("", field.message)
        rows.add(tr("Play money:"), self.currency)
        self.body.addLayout(rows)
        self.body.addWidget(self.pays)
        self.price.textChanged.connect(self._follow_the_price)
        self.chips.textEdited.connect(self._stop_following)
        for signal in (self.price.textChanged, self.chips.textChanged, self.currency.changed):
            signal.connect(self._refresh)
        self.price.selectAll()
        self._refresh()

    def _follow_the_price(self) -> None:
        if self._chips_follow and self.price.value:
            self.chips.setText(number(USUAL_CHIPS * self.price.value))

    def _stop_following(self) -> None:
        self._chips_follow = False

    def _refresh(self) -> None:
        for field in (self.price, self.chips):
            field.message.setVisible(field.value is None)
        price, chips, currency = self.price.value, self.chips.value, self.currency.value
        self.buttons.button(Button.Ok).setEnabled(None not in (price, chips))
        self.setup = replace(self.setup, currency=currency, aim=usual_aim(currency))
        if price is not None and chips is not None:
            self.setup = replace(self.setup, tile_price=price, starting_chips=chips)
        money, rules = Money(currency), self.setup.rules
        two, three, five = (money(payout(n, self.setup.tile_price, rules)) for n in (2, 3, 5))
        pays = tr("A win pays {two} on two tiles, {three} on three, and {five} on five.")
        self.pays.setText(pays.format(two=two, three=three, five=five))
