"""Preferences and last choices. A bad value falls back to its default, and is reported."""

import errno
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup, usual_aim
from twentyone_qt.language import LANGUAGES, tr_noop
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import write_with_folders
from twentyone_qt.storage.save_queue import SaveQueue


@dataclass(frozen=True)
class Preferences:
    """How the player wants the game to look and behave."""

    theme: str = "green"
    speed: str = "normal"
    sound: bool = True
    volume: int = 70
    pick_turn_up: str = "alone"
    """When the game picks the tile to turn up for a person: "always", "never" or "alone"."""
    warn: bool = False
    """Whether the coach warns the player before a clear mistake."""
    tile_count: bool = False
    language: str = "system"
    log: bool = False


_CHOICES: dict[str, Iterable[object]] = {
    "theme": ("green", "midnight", "light", "contrast"),
    "speed": ("slow", "normal", "fast", "instant"),
    "language": ("system", *LANGUAGES),
    "volume": range(101),
    "pick_turn_up": ("alone", "always", "never"),
}


_PORTABLE = (*asdict(Preferences()), "last_setup", "player")
"""The settings that a backup holds. The others make sense only on this machine."""


class Settings:
    """The settings file. Each change is written at once, or waits in the queue until it can be."""

    def __init__(self, path: Path, saves: SaveQueue) -> None:
        self._path = path
        self.saves = saves
        file = self._open()
        self._values = {key: str(file.value(key)) for key in file.allKeys()}
        self._unsaved: set[str] = set()
        self.damaged = file.status() != QSettings.Status.NoError
        """Whether anything in the settings file could not be read or used."""
        self.preferences = self._read_preferences()

    def set_preferences(self, preferences: Preferences) -> None:
        """Store the preferences that changed. The rest stay unset, for a restore to fill in."""
        changed = asdict(preferences).items() - asdict(self.preferences).items()
        self.preferences = preferences
        self._set({name: str(value).lower() for name, value in changed})

    def last_setup(self) -> Setup | None:
        """The set-up of the last new match, which is stored as a match with no rounds."""
        if "last_setup" not in self._values:
            return None
        try:
            setup = match_file.decode(self._values["last_setup"].encode(errors="replace")).setup
        except InputError:
            self._discard("last_setup")
            return None
        return replace(setup, aim=usual_aim(setup.currency))

    def set_last_setup(self, setup: Setup) -> None:
        stored = match_file.encode(Match(setup, 0)).decode()
        self._set({"last_setup": stored})

    @property
    def player(self) -> str:
        """The id of the person who last played the tour or the puzzles, if anybody has."""
        return self._values.get("player", "")

    def set_player(self, person_id: str) -> None:
        self._set({"player": person_id})

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(self._values.get("geometry", "").encode(errors="replace"))

    def set_geometry(self, geometry: QByteArray) -> None:
        self._set({"geometry": bytes(geometry.data()).hex()})

    @property
    def folder(self) -> str:
        """The folder in which a file was last opened or saved, or "" if it no longer exists."""
        folder = self._values.get("folder", "")
        return folder if os.path.isdir(folder) else ""  # noqa: PTH112  # It never raises.

    def set_folder(self, folder: Path) -> None:
        self._set({"folder": str(folder)})

    @property
    def portable(self) -> dict[str, str]:
        """The settings that go into a backup, since they make sense on another machine."""
        return {key: value for key, value in self._values.items() if key in _PORTABLE}

    def missing_from(self, portable: Mapping[str, str]) -> dict[str, str]:
        """Those of a backup's settings that have not been set on this machine."""
        return {key: portable[key] for key in portable.keys() - self._values if key in _PORTABLE}

    def restore(self, portable: Mapping[str, str]) -> None:
        self._set(self.missing_from(portable))
        self.preferences = self._read_preferences()

    def _read_preferences(self) -> Preferences:
        defaults = asdict(Preferences())
        if self._read("random_show", False):  # The first release's name for this setting.
            defaults["pick_turn_up"] = "always"
        return Preferences(**{name: self._read(name, usual) for name, usual in defaults.items()})

    def _read(self, name: str, default: object) -> Any:
        if name not in self._values:
            return default
        for choice in _CHOICES.get(name, (True, False)):
            if str(choice).lower() == self._values[name].strip().lower():
                return choice
        self._discard(name)
        return default

    def _discard(self, name: str) -> None:
        self.damaged = True
        del self._values[name]
        self._save([name])

    def _set(self, values: Mapping[str, str]) -> None:
        if changed := [key for key in values if values[key] != self._values.get(key)]:
            self._values.update(values)
            self._save(changed)

    def _save(self, keys: Iterable[str]) -> None:
        self._unsaved.update(keys)
        self.saves.save(self, tr_noop("Preferences"), self._write)

    def _open(self) -> QSettings:
        """Open the file afresh, because a `QSettings` never forgets its first error."""
        return QSettings(str(self._path), QSettings.Format.IniFormat)

    def _write(self) -> None:
        file = self._open()
        for key in self._unsaved:
            if key in self._values:
                file.setValue(key, self._values[key])
            else:
                file.remove(key)
        file.sync()
        if file.status() != QSettings.Status.NoError:
            # Qt does not say why it failed. Writing the file ourselves raises the system's reason.
            write_with_folders(
                self._path, self._path.read_bytes() if self._path.exists() else b"\n"
            )
        if file.status() == QSettings.Status.AccessError:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        self._unsaved.clear()
