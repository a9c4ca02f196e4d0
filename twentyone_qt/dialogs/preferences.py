"""How the game looks and behaves."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QSlider, QWidget

from twentyone_qt.dialogs.common import Dialog, choice
from twentyone_qt.language import tr
from twentyone_qt.storage.settings import Preferences


class PreferencesDialog(Dialog):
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
        form = QFormLayout()
        form.addRow(tr("&Table:"), self.theme)
        form.addRow(tr("&Speed:"), self.speed)
        form.addRow(tr("&Volume:"), self.volume)
        form.addRow(self.sound)
        form.addRow(self.random_show)
        self.body.addLayout(form)

    @property
    def preferences(self) -> Preferences:
        return replace(
            self._before,
            theme=self.theme.currentData(),
            speed=self.speed.currentData(),
            sound=self.sound.isChecked(),
            volume=self.volume.value(),
            random_show=self.random_show.isChecked(),
        )
