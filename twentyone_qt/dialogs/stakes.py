"""The price of a tile, the length of the match and the house rules."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QWidget

from twentyone_qt.dialogs.common import Button, Dialog, FormGrid
from twentyone_qt.engine.rules import PRESETS, Rules
from twentyone_qt.engine.scoring import payout
from twentyone_qt.engine.setup import ROTATIONS, STARTING_CHIPS, TILE_PRICES, Setup, usual_aim
from twentyone_qt.language import Money, number, tr, translated
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.fields import NumberField
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import chip_picture, pips_picture
from twentyone_qt.wording.terms import HOUSE_RULES, currency_names, rules_name, rules_with


class AmountPicker(QWidget):
    """Picks a number, by a button for each usual amount or a field for any other."""

    def __init__(self, name: str, value: int, allowed: range, usual: Iterable[Option]) -> None:
        super().__init__()
        self.usual = OptionButtons(name, usual, value)
        self.field = NumberField(value, allowed, name)
        self.usual.changed.connect(lambda: self.field.setText(number(self.usual.value)))
        self.field.textChanged.connect(lambda: self.usual.show_value(self.field.value))
        self.setFocusProxy(self.field)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.usual, 1)
        row.addWidget(self.field)


def _chips(*amounts: int) -> list[Option]:
    return [
        Option(amount, number(amount), chip_picture(rank, number(amount)), named=False)
        for rank, amount in enumerate(amounts)
    ]


class StakesDialog(Dialog):
    """Edits a match's price, length and house rules, and shows what a win would pay."""

    def __init__(self, setup: Setup, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stakes"), parent)
        self.setup = setup
        """The last values that were all valid."""
        tiles = (Option(n, number(n), pips_picture(n, self.theme), False) for n in range(1, 6))
        prices, piles = _chips(1, 2, 5, 10, 25), _chips(100, 250, 500, 1000, 5000)
        self.amounts = {
            "tile_price": AmountPicker(tr("Tile price"), setup.tile_price, TILE_PRICES, prices),
            "starting_chips": AmountPicker(
                tr("Starting chips"), setup.starting_chips, STARTING_CHIPS, piles
            ),
            "rotations": AmountPicker(tr("Rotations"), setup.rotations, ROTATIONS, tiles),
        }
        self.rounds = plain_label(role="caption")
        currencies = (Option(*named) for named in currency_names().items())
        self.currency = OptionButtons(tr("Play money"), currencies, setup.currency)
        presets = (Option(rules, rules_name(rules)) for rules in PRESETS.values())
        self.preset = OptionButtons(tr("Rules"), presets, setup.rules)
        self.house_rules = {
            rule.field: QCheckBox(translated(rule.sentence)) for rule in HOUSE_RULES
        }
        self._tick(setup.rules)
        self.unfold = QPushButton(tr("&House rules…"), autoDefault=False)
        self.unfold.clicked.connect(self._unfold_house_rules)
        self.pays = plain_label(role="figures", wrap=True)
        self.pays.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader can reach it.
        self._lay_out()
        for amount in self.amounts.values():
            amount.field.textChanged.connect(self._refresh)
        for box in self.house_rules.values():
            box.toggled.connect(self._refresh)
        self.currency.changed.connect(self._refresh)
        self.preset.changed.connect(lambda: self._tick(self.preset.value))
        self._refresh()

    def _lay_out(self) -> None:
        rows = FormGrid()
        rows.setVerticalSpacing(5)
        labels = tr("A tile &costs:"), tr("&Each starts with:"), tr("R&otations:")
        for label, amount in zip(labels, self.amounts.values(), strict=True):
            rows.add(label, amount)
            rows.add("", amount.field.message)
        rows.add("", self.rounds)
        rows.add(tr("Play money:"), self.currency)
        presets = QWidget()
        row = QHBoxLayout(presets)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.preset, 1)
        row.addWidget(self.unfold)
        rows.add(tr("Rules:"), presets)
        for box in self.house_rules.values():
            rows.add("", box)
            box.hide()
        self.body.addLayout(rows)
        self.body.addWidget(self.pays)
        if self.setup.rules not in PRESETS.values():
            self._unfold_house_rules()

    def _unfold_house_rules(self) -> None:
        for box in self.house_rules.values():
            box.show()
        if self.unfold.hasFocus():
            self.focusNextChild()
        self.unfold.hide()

    def _tick(self, rules: Rules) -> None:
        for rule in HOUSE_RULES:
            self.house_rules[rule.field].setChecked(getattr(rules, rule.field) == rule.value)

    def _refresh(self) -> None:
        rules = rules_with(rule for rule in HOUSE_RULES if self.house_rules[rule.field].isChecked())
        self.preset.show_value(rules)
        valid: dict[str, Any] = {}
        for name, amount in self.amounts.items():
            amount.field.message.setVisible(amount.field.value is None)
            if amount.field.value is not None:
                valid[name] = amount.field.value
        self.buttons.button(Button.Ok).setEnabled(len(valid) == len(self.amounts))
        currency = self.currency.value
        self.setup = replace(
            self.setup, rules=rules, currency=currency, aim=usual_aim(currency), **valid
        )
        rounds = tr(
            "That makes {count} round(s). In a rotation, everyone banks once.",
            "",
            self.setup.rounds,
        )
        self.rounds.setText(rounds.format(count=number(self.setup.rounds)))
        self.amounts["rotations"].usual.setAccessibleDescription(self.rounds.text())
        money, rules = Money(self.setup.currency), self.setup.rules
        two, three, five = (money(payout(n, self.setup.tile_price, rules)) for n in (2, 3, 5))
        pays = tr("A win pays {two} on two tiles, {three} on three, and {five} on five.")
        self.pays.setText(pays.format(two=two, three=three, five=five))
