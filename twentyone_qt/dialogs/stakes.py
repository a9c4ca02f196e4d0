"""The price of a tile, the length of the match and the house rules."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QGroupBox, QVBoxLayout, QWidget

from twentyone_qt.dialogs.common import Button, Dialog, NumberField, choice, plain
from twentyone_qt.engine.rules import PAGAT, PRESETS, STANDARD, Rules
from twentyone_qt.engine.setup import CURRENCIES, ROTATIONS, STARTING_CHIPS, TILE_PRICES, Setup
from twentyone_qt.language import number, tr
from twentyone_qt.wording.description import pay_table
from twentyone_qt.wording.terms import house_rules, rules_name


class StakesDialog(Dialog):
    """Sets the terms of a match, and shows what they pay."""

    def __init__(self, setup: Setup, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stakes"), parent)
        self.setup = setup
        """The last values that were all valid."""
        self.price = NumberField(setup.tile_price, TILE_PRICES, tr("Tile price"))
        self.chips = NumberField(setup.starting_chips, STARTING_CHIPS, tr("Starting chips"))
        self.rotations = NumberField(setup.rotations, ROTATIONS, tr("Rotations"))
        self.rounds = plain()
        play_money = [(tr("Play {sign}").format(sign=sign), sign) for sign in CURRENCIES]
        self.currency = choice([(tr("Chips"), None), *play_money], setup.currency)
        presets = [(rules_name(rules), name) for name, rules in PRESETS.items()]
        self.preset = choice(presets, "standard")
        self.preset.setPlaceholderText(tr("House rules"))
        self.house_rules = {name: QCheckBox(text) for name, text in house_rules().items()}
        self._tick(setup.rules)
        self.pay_cells = [[plain() for _ in row] for row in pay_table(setup)]
        self._lay_out()
        for field in (self.price, self.chips, self.rotations):
            field.changed.connect(self._refresh)
        for box in self.house_rules.values():
            box.toggled.connect(self._refresh)
        self.currency.currentIndexChanged.connect(self._refresh)
        self.preset.activated.connect(self._apply_preset)
        self._refresh()

    def _lay_out(self) -> None:
        form = QFormLayout()
        for box in (self.currency, self.preset):
            box.setFixedWidth(self.price.edit.width())
        form.addRow(tr("Tile &price:"), self.price)
        form.addRow(tr("Starting &chips:"), self.chips)
        form.addRow(tr("Shown &as:"), self.currency)
        form.addRow(tr("R&otations:"), self.rotations)
        form.addRow("", self.rounds)
        form.addRow(tr("&Rules:"), self.preset)
        boxes = QVBoxLayout()
        boxes.setSpacing(4)
        for rule in self.house_rules.values():
            boxes.addWidget(rule)
        form.addRow("", boxes)
        self.body.addLayout(form)
        table = QGroupBox(tr("Pay table"))
        grid = QGridLayout(table)
        grid.setHorizontalSpacing(16)
        for column, cells in enumerate(self.pay_cells):
            for row, cell in enumerate(cells):
                grid.addWidget(cell, row, column, Qt.AlignmentFlag.AlignRight)
        self.body.addWidget(table)

    def _apply_preset(self) -> None:
        self._tick(PRESETS[self.preset.currentData()])

    def _tick(self, rules: Rules) -> None:
        for name, box in self.house_rules.items():
            box.setChecked(getattr(rules, name) != getattr(STANDARD, name))

    def _refresh(self) -> None:
        ticked = (name for name, box in self.house_rules.items() if box.isChecked())
        rules = Rules(**{name: getattr(PAGAT, name) for name in ticked})
        presets = list(PRESETS.values())
        self.preset.setCurrentIndex(presets.index(rules) if rules in presets else -1)
        numbers = {
            "tile_price": self.price.value,
            "starting_chips": self.chips.value,
            "rotations": self.rotations.value,
        }
        valid: dict[str, Any] = {name: n for name, n in numbers.items() if n is not None}
        self.buttons.button(Button.Ok).setEnabled(valid == numbers)
        self.setup = replace(self.setup, rules=rules, currency=self.currency.currentData(), **valid)
        rounds = tr("That makes {count} rounds. In a rotation, everyone banks once.")
        self.rounds.setText(rounds.format(count=number(self.setup.rounds)))
        for cells, texts in zip(self.pay_cells, pay_table(self.setup), strict=True):
            for cell, text in zip(cells, texts, strict=True):
                cell.setText(text)
