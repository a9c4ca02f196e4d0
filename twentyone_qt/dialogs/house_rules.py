"""The dialog for a match's house rules and deal code."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from twentyone_qt.dialogs.common import Dialog, FormGrid
from twentyone_qt.engine.rules import PRESETS, Rules
from twentyone_qt.language import tr, translated
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.terms import HOUSE_RULES, rules_name, rules_with


class HouseRulesDialog(Dialog):
    """Lets the players tick house rules, pick a named set of them, and type a deal code."""

    def __init__(self, rules: Rules, deal_code: str, parent: QWidget | None = None) -> None:
        super().__init__(tr("House rules"), parent)
        presets = (Option(preset, rules_name(preset)) for preset in PRESETS.values())
        self.preset = OptionButtons(tr("Rules"), presets, rules)
        self.boxes = {rule: QCheckBox(translated(rule.sentence)) for rule in HOUSE_RULES}
        self._tick(rules)
        self.code = QLineEdit(deal_code)
        warning = tr(
            "The same code gives the same tiles, so the match stays out of the statistics."
        )
        self.code.setAccessibleName(tr("Deal code"))
        self.code.setAccessibleDescription(warning)
        rows = FormGrid()
        rows.add(tr("Rules:"), self.preset)
        for box in self.boxes.values():
            rows.add("", box)
            box.toggled.connect(lambda: self.preset.show_value(self.rules))
        rows.add(tr("Deal code"), self.code)
        rows.add("", plain_label(warning, "caption", wrap=True))
        self.body.addLayout(rows)
        self.preset.changed.connect(lambda: self._tick(self.preset.value))

    @property
    def rules(self) -> Rules:
        return rules_with(rule for rule, box in self.boxes.items() if box.isChecked())

    @property
    def deal_code(self) -> str:
        return " ".join(self.code.text().split())

    def _tick(self, rules: Rules) -> None:
        for rule, box in self.boxes.items():
            box.setChecked(getattr(rules, rule.field) == rule.value)
