"""How the game looks and behaves."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QSlider, QWidget

from twentyone_qt.dialogs.common import Dialog, choice
from twentyone_qt.language import tr
from twentyone_qt.storage.settings import Preferences


class PreferencesDialog(Dialog):
    """Edits the preferences."""

    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(tr("Preferences"), parent)
        self._before = preferences
        themes = [
            (tr("Green felt"), "green"),
            (tr("Midnight"), "midnight"),
            (tr("High contrast"), "contrast"),
        ]
        speeds = [
            (tr("Slow"), "slow"),
            (tr("Normal"), "normal"),
            (tr("Fast"), "fast"),
            (tr("No animation"), "instant"),
        ]
        self.theme = choice(themes, preferences.theme)
        self.speed = choice(speeds, preferences.speed)
        self.random_show = QCheckBox(tr("Pick the tile to turn up at &random"))
        self.random_show.setChecked(preferences.random_show)
        self.sound = QCheckBox(tr("Play s&ounds"))
        self.sound.setChecked(preferences.sound)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setValue(preferences.volume)
        self.warn = QCheckBox(tr("&Warn me before a costly mistake"))
        self.warn.setChecked(preferences.warn)
        self.tile_count = QCheckBox(tr("Show which tiles have been s&een"))
        self.tile_count.setChecked(preferences.tile_count)
        form = QFormLayout()
        form.addRow(tr("&Table:"), self.theme)
        form.addRow(tr("&Speed:"), self.speed)
        form.addRow(tr("&Volume:"), self.volume)
        for switch in (self.sound, self.random_show, self.warn, self.tile_count):
            form.addRow(switch)
        self.body.addLayout(form)

    @property
    def preferences(self) -> Preferences:
        return replace(
            self._before,
            theme=self.theme.currentData(),
            speed=self.speed.currentData(),
            sound=self.sound.isChecked(),
            volume=self.volume.value(),
            warn=self.warn.isChecked(),
            tile_count=self.tile_count.isChecked(),
            random_show=self.random_show.isChecked(),
        )
