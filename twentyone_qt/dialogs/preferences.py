"""The Preferences dialog."""

from dataclasses import replace

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QWidget

from twentyone_qt.art.paint import rounded
from twentyone_qt.art.theme import THEMES, Spacing
from twentyone_qt.art.tiles import TileFace, paint_hand
from twentyone_qt.dialogs.common import Dialog, FormGrid
from twentyone_qt.dialogs.languages import SYSTEM, has_a_font
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import LANGUAGES, tr
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.pictures import pixmap


class PreferencesDialog(Dialog):
    """Edits the preferences."""

    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(tr("Preferences"), parent)
        self._before = preferences
        tables = [
            _table("green", tr("Green felt")),
            _table("midnight", tr("Midnight")),
            _table("light", tr("Daylight")),
            _table("contrast", tr("High contrast")),
        ]
        speeds = [
            Option("slow", tr("Slow")),
            Option("normal", tr("Normal")),
            Option("fast", tr("Fast")),
            Option("instant", tr("No animation")),
        ]
        picks = [
            Option("alone", tr("When I play alone")),
            Option("always", tr("Always")),
            Option("never", tr("Never")),
        ]
        self.table = OptionButtons(tr("Table"), tables, preferences.theme)
        self.speed = OptionButtons(tr("Speed"), speeds, preferences.speed)
        self.pick_turn_up = OptionButtons(
            tr("Turn up a tile for me"), picks, preferences.pick_turn_up
        )
        self.language = _languages(preferences.language)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setValue(preferences.volume)
        self.warn = QCheckBox(tr("&Warn me before a clear mistake"))
        self.warn.setChecked(preferences.warn)
        rows = FormGrid()
        rows.add(tr("&Language:"), self.language)
        rows.add(tr("Speed:"), self.speed)
        rows.add(tr("Turn up a tile for me:"), self.pick_turn_up)
        rows.add(tr("&Volume:"), self.volume)
        rows.add("", self.warn)
        self.body.addWidget(self.table)
        self.body.addLayout(rows)

    @property
    def preferences(self) -> Preferences:
        return replace(
            self._before,
            language=self.language.currentData(),
            theme=self.table.value,
            speed=self.speed.value,
            pick_turn_up=self.pick_turn_up.value,
            volume=self.volume.value(),
            # Changing the volume also turns the sound on.
            sound=self._before.sound or self.volume.value() != self._before.volume,
            warn=self.warn.isChecked(),
        )


def _languages(current: str) -> QComboBox:
    box = QComboBox()
    box.addItem(tr("The system’s language"), SYSTEM)
    for code, name in LANGUAGES.items():
        if has_a_font(code):
            box.addItem(name, code)
        else:
            english = QLocale.languageToString(QLocale(code).language())
            box.addItem(tr("{language} (no font is installed)").format(language=english), code)
            if isinstance(model := box.model(), QStandardItemModel):
                model.item(box.count() - 1).setEnabled(False)
    box.setCurrentIndex(box.findData(current))
    box.setMaxVisibleItems(box.count())
    return box


def _table(name: str, label: str) -> Option:
    theme = THEMES[name]

    def draw(painter: QPainter, area: QRectF) -> None:
        rounded(painter, area, Spacing.S, theme.felt, theme.rail_shine, 3)
        paint_hand(painter, area.adjusted(0, 7, 0, -7), [TileFace(Tile(6, 3)), None], theme)

    return Option(name, label, pixmap(56, 48, draw))
