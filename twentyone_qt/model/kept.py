"""A value that lives in a file of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from twentyone_qt.language import tr

Value = TypeVar("Value")


class Kept(Generic[Value]):
    """Reads it when it is first wanted, writes each change, and says what goes wrong."""

    def __init__(
        self,
        path: Path,
        empty: Value,
        load: Callable[[Path], Value],
        save: Callable[[Path, Value], None],
        complain: Callable[[str], None],
    ) -> None:
        self._path = path
        self._value = empty
        self._load = load
        self._save = save
        self._complain = complain
        self._loaded = False
        self._may_write = True

    @property
    def value(self) -> Value:
        if not self._loaded:
            self._loaded = True
            try:
                self._value = self._load(self._path)
            except ValueError as set_aside:
                self._say(tr("{file} is damaged, and was set aside as {cause}."), set_aside)
            except OSError as error:
                self._may_write = False  # It may be sound, so it must not be written over.
                message = tr("{file} cannot be read, so changes to it will not be kept: {cause}.")
                self._say(message, error.strerror)
        return self._value

    def keep(self, value: Value) -> None:
        if value == self.value:
            return
        self._value = value
        try:
            if self._may_write:
                self._save(self._path, value)
        except OSError as error:
            self._say(tr("{file} could not be saved: {cause}."), error.strerror)

    def _say(self, message: str, cause: object) -> None:
        self._complain(message.format(file=self._path.name, cause=cause))
