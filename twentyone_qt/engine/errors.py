"""Errors that a player may see, in a form that can be translated where they are shown."""

from collections.abc import Callable


class Message:
    """A translatable message: an English template and its values, which may be other messages."""

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments = arguments

    def text(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.text(translate) if isinstance(value, Message) else value
            for name, value in self.arguments.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.text(str)


class InputError(ValueError):
    """Raised when a value, a move or a file cannot be used. The `message` says why."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
