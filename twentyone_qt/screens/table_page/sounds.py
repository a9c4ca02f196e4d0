"""Plays the table's sounds, and reports why if it cannot."""

import wave
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, Qt, QTimer, QUrl, Signal

from twentyone_qt.assets import resource
from twentyone_qt.engine import events
from twentyone_qt.engine.errors import Message
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.view import Frame
from twentyone_qt.scene.focus import WinSize, size_of_win

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QMediaDevices

SILENCE = 1.0
"""The seconds of silence that end each sound's file."""
_LOAD_AFTER = 200
"""The milliseconds to wait before loading the sounds, so that the table is drawn first."""
_BY_EVENT: dict[type, str] = {
    events.DrewForBank: "tile",
    events.Dealt: "tile",
    events.Bought: "tile",
    events.BankerDrew: "tile",
    events.Showed: "flip",
    events.TurnedUp: "flip",
    events.Busted: "bust",
    events.Judged: "chips",
}


def _sound_for(frame: Frame, people: tuple[int, ...]) -> str | None:
    event, view = frame
    if isinstance(event, events.Judged):
        if event.verdict is Verdict.BUST:
            return None
        if event.net > 0 and event.seat in people:
            return "fanfare" if size_of_win(view, event.seat) >= WinSize.BIG else "win"
    return _BY_EVENT.get(type(event))


class Sound(QObject):
    """One sound effect on one audio device.

    It is set to loop, and is stopped in the silence that ends its file. If a sound ends by itself,
    Qt 6.11 may free it on the audio thread, which freezes the window.
    """

    failed = Signal()

    def __init__(self, name: str, device: "QAudioDevice", parent: QObject) -> None:
        from PySide6.QtMultimedia import QSoundEffect

        super().__init__(parent)
        path = str(resource(f"{name}.wav"))
        self._effect = QSoundEffect(device, self)
        self._effect.setSource(QUrl.fromLocalFile(path))
        self._effect.setLoopCount(QSoundEffect.Loop.Infinite.value)
        with wave.open(path) as file:
            seconds = file.getnframes() / file.getframerate() - SILENCE / 2
        self._stop_timer = QTimer(self, singleShot=True, interval=round(1000 * seconds))
        self._stop_timer.timeout.connect(self._effect.stop)

    def play(self, volume: int) -> None:
        if self._effect.status() == self._effect.Status.Error:
            self.failed.emit()
        elif self._effect.isLoaded():
            self._effect.stop()
            self._effect.setVolume((volume / 100) ** 2)  # Squared, so that the slider sounds even.
            self._effect.play()
            self._stop_timer.start()


class Sounds(QObject):
    """Plays a sound for each event."""

    fault_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices: QMediaDevices | None = None
        self._sounds: dict[str, Sound] = {}
        self._by_device: dict[bytes, dict[str, Sound]] = {}
        self._volume: int | None = None
        self.fault: Message | None = None
        """Why no sound can be played, once that is known."""

    def set_volume(self, volume: int | None) -> None:
        """Set the volume from 0 to 100, or to None for no sound."""
        self._volume = volume
        if volume is not None:
            QTimer.singleShot(_LOAD_AFTER, self, self.load)

    def play_for(self, frame: Frame, people: tuple[int, ...]) -> None:
        if self._volume is not None and (name := _sound_for(frame, people)):
            self.play(name, self._volume)

    def load(self) -> None:
        """Load the sounds, which is slow the first time."""
        if self._devices is not None:
            return
        # Qt complains at length of a missing device or video backend, and neither is a fault.
        # A Python message handler would deadlock: Qt logs from inside the system's library loader,
        # while a background thread may hold the interpreter and wait for that loader.
        QLoggingCategory.setFilterRules("*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices

            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(
                self._follow_the_device, Qt.ConnectionType.QueuedConnection
            )
            self._follow_the_device()
        except ImportError as error:
            self._set_fault(
                Message("There is no sound, because a library is missing: {cause}", cause=error)
            )
        finally:
            QLoggingCategory.setFilterRules("")

    def _follow_the_device(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        device = QMediaDevices.defaultAudioOutput()
        # Never deleted: Qt can close a device's stream from the wrong thread, and then spins.
        sounds = self._sounds = self._by_device.setdefault(bytes(device.id().data()), {})
        if not (sounds or device.isNull()):
            for name in (*set(_BY_EVENT.values()), "win", "fanfare"):
                sounds[name] = Sound(name, device, self)
                sounds[name].failed.connect(self._report_a_refusal)
        no_device = Message("There is no sound, because no speakers or headphones were found.")
        self._set_fault(no_device if device.isNull() else None)

    def _report_a_refusal(self) -> None:
        self._set_fault(Message("There is no sound, because the system could not play it."))

    def _set_fault(self, fault: Message | None) -> None:
        self.fault = fault
        self.fault_changed.emit()

    def play(self, name: str, volume: int) -> None:
        if self._sounds:
            self._sounds[name].play(volume)
