"""Preferences and last choices. A bad value falls back to its default, and is reported."""

import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QSettings

from twentyone_qt.language import LANGUAGES

# Settings are read before the first frame, so the engine is imported only when it is needed.
if TYPE_CHECKING:
    from twentyone_qt.engine.setup import Setup


@dataclass(frozen=True)
class Preferences:
    """How the player wants the game to look and behave."""

    theme: str = "green"
    speed: str = "normal"
    sound: bool = True
    volume: int = 70
    pick_turn_up: str = "alone"
    """When the tile to turn up is picked for a person: always, never, or when they are alone."""
    warn: bool = False
    """The coach speaks up before a costly mistake."""
    tile_count: bool = False
    language: str = "system"


_CHOICES: dict[str, Iterable[object]] = {
    "theme": ("green", "midnight", "contrast"),
    "speed": ("slow", "normal", "fast", "instant"),
    "language": ("system", *LANGUAGES),
    "volume": range(101),
    "pick_turn_up": ("alone", "always", "never"),
}


class Settings:
    """The settings file."""

    def __init__(self, path: Path) -> None:
        self._store = QSettings(str(path), QSettings.Format.IniFormat)
        self._store.allKeys()  # The file is parsed only when it is first used.
        self.damaged = self._store.status() != QSettings.Status.NoError
        """Something in the file could not be used."""
        defaults = asdict(Preferences())
        if self._read("random_show", False):  # The first release's switch for the same wish.
            defaults["pick_turn_up"] = "always"
        self.preferences = Preferences(**{k: self._read(k, v) for k, v in defaults.items()})

    def set_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences
        for name, value in asdict(preferences).items():
            self._store.setValue(name, str(value).lower())
        self._store.sync()

    def last_setup(self) -> "Setup | None":
        """Stored as a match with no rounds, so that one reader checks both."""
        from twentyone_qt.storage import match_file

        if not self._store.contains("last_setup"):
            return None
        try:
            stored = str(self._store.value("last_setup")).encode(errors="replace")
            return match_file.decode(stored).setup
        except match_file.MatchFileError:
            self._discard("last_setup")
            return None

    def set_last_setup(self, setup: "Setup") -> None:
        from twentyone_qt.engine.match import Match
        from twentyone_qt.storage import match_file

        self._store.setValue("last_setup", match_file.encode(Match(setup, 0)).decode())
        self._store.sync()

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(str(self._store.value("geometry", "")).encode(errors="replace"))

    def set_geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", bytes(geometry.data()).hex())
        self._store.sync()

    @property
    def news(self) -> str:
        """What the lobby last had to say."""
        return str(self._store.value("news", ""))

    def set_news(self, news: str) -> None:
        self._store.setValue("news", news)
        self._store.sync()

    @property
    def folder(self) -> str:
        """Where a file was last opened or exported, if that is still there."""
        folder = str(self._store.value("folder", ""))
        return folder if os.path.isdir(folder) else ""  # noqa: PTH112  # It never raises.

    def set_folder(self, folder: Path) -> None:
        self._store.setValue("folder", str(folder))
        self._store.sync()

    def _read(self, name: str, default: object) -> Any:
        if not self._store.contains(name):
            return default
        stored = str(self._store.value(name)).strip().lower()
        for choice in _CHOICES.get(name, (True, False)):
            if str(choice).lower() == stored:
                return choice
        self._discard(name)
        return default

    def _discard(self, name: str) -> None:
        self.damaged = True
        self._store.remove(name)
