"""How the sounds use Qt's audio library, of which these tests have a stand-in."""

import sys
import wave
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QByteArray, QObject, QTimer, Signal

from twentyone_qt.assets import resource
from twentyone_qt.engine.hiding import uncovered_frames
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.table_page.sounds import Sound, Sounds

from helpers import buying, match_with

FOR_EVER = -2


@pytest.fixture
def audio(qapp, monkeypatch):
    """The library, with the devices that are `plugged_in` and the effects that were `played`."""
    audio = SimpleNamespace(plugged_in=[], played=[])

    class Devices(QObject):
        audioOutputsChanged = Signal()

        @staticmethod
        def defaultAudioOutput():
            name = "".join(audio.plugged_in[-1:])
            return SimpleNamespace(isNull=lambda: not name, name=name, id=lambda: QByteArray(name))

    class Effect:
        Status = SimpleNamespace(Error="error")
        Loop = SimpleNamespace(Infinite=SimpleNamespace(value=FOR_EVER))

        def __init__(self, device, _):
            self.device, self.loops, self.playing = device, 1, 0
            self.setSource = self.isLoaded = lambda *_: True

        def setVolume(self, volume):
            self.volume = volume

        def status(self):
            return "error" if self.device and self.device.name == "broken" else "ready"

        def setLoopCount(self, loops):
            self.loops = loops

        def play(self):
            self.playing += 1
            audio.played.append(self)

        def stop(self):
            self.playing = 0

    audio.QMediaDevices, audio.QSoundEffect = Devices, Effect
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", audio)
    return audio


def test_a_device_that_comes_later_is_used(qapp, audio):
    sounds = Sounds(None)
    sounds.load()
    sounds.play("tile", 50)
    for device in ("speakers", "headphones"):
        audio.plugged_in.append(device)
        sounds.findChild(audio.QMediaDevices).audioOutputsChanged.emit()
        qapp.processEvents()
        sounds.play("tile", 50)
    assert [effect.device.name for effect in audio.played] == ["speakers", "headphones"]


@pytest.mark.parametrize("name", ["tile", "flip", "chips", "bust", "win", "fanfare"])
def test_a_sound_never_ends_by_itself_but_is_stopped_in_silence(audio, name):
    """One that ends by itself can freeze the window."""
    sound = Sound(name, None, None)
    sound.play(50)
    sound.play(50)
    effect, timer = audio.played[-1], sound.findChild(QTimer)
    assert effect.loops == FOR_EVER
    assert (effect.playing, effect.volume) == (1, 0.25)
    assert timer.isActive()
    timer.timeout.emit()
    assert effect.playing == 0

    with wave.open(str(resource(f"{name}.wav"))) as file:
        file.setpos(round((timer.interval() / 1000 - 0.4) * file.getframerate()))
        assert file.readframes(round(0.8 * 44_100)) == bytes(2 * round(0.8 * 44_100))


@pytest.mark.parametrize(
    ("devices", "why"),
    [(None, "a library is missing"), ([], "no speakers"), (["broken"], "could not play it")],
)
def test_the_sound_button_says_why_there_is_none(open_window, audio, monkeypatch, devices, why):
    if devices is None:
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    audio.plugged_in += devices or []
    game = open_window(match_with("1-1 1-2", "", "regular human"), sound=True)
    game.window.findChild(Sounds).load()
    game.press("b")
    assert why in game.button(Command.SOUND).toolTip()
    game.click(Command.SOUND)
    assert why in game.banner


@pytest.mark.parametrize(
    ("hand", "people", "verdict"),
    [
        ("1-1 1-2", (1,), "win"),
        ("1-1 1-2 1-3", (1,), "win"),
        ("1-1 1-2 1-3 1-4", (1,), "fanfare"),
        ("1-1 1-2 1-3 1-4", (0,), "chips"),
    ],
)
def test_only_a_persons_win_is_cheered_and_a_big_one_more(qapp, hand, people, verdict):
    tiles, actions = buying(hand)
    match = match_with(f"{tiles} 2-2", f"{actions}, stand, stand")
    bought = ["tile", "flip"] * (len(hand.split()) - 2)
    assert heard(match, people) == ["tile", "tile", *bought, "tile", "flip", verdict]


def test_a_loss_is_not_cheered_a_bust_is_heard_once_and_sound_can_be_off(qapp):
    lost, bust = match_with("1-1 1-2 6-6", "stand, stand"), match_with("6-6 5-6")
    assert heard(lost, (0, 1))[-1] == "chips"
    assert heard(bust, (0, 1)) == ["tile", "tile", "bust", "flip"]
    assert heard(bust, (0, 1), volume=None) == []


def heard(match, people, volume=40):
    sounds, played = Sounds(None), []
    sounds.load = lambda: None
    sounds.play = lambda name, loudness: played.append(loudness == volume and name)
    sounds.set_volume(volume)
    for frame in uncovered_frames(match.rounds[0]):
        sounds.play_for(frame, people)
    return played
