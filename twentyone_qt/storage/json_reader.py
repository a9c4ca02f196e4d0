"""Turns the bytes of a stored JSON file into checked values, or says what is wrong and where."""

import json
import re
from typing import Any, TypeVar

import msgspec

from twentyone_qt.engine.errors import InputError, Message

Contents = TypeVar("Contents")


class NewerVersionError(InputError):
    """Raised when a file was written by a later release of the game."""


class _Header(msgspec.Struct):
    """The one field that every version of every stored file has."""

    version: int


def text_of(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeError as error:
        raise InputError(Message("it is not text in UTF-8 or UTF-16")) from error
    if not text:
        raise InputError(Message("it is empty"))
    return text


def parse(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError as error:
        raise InputError(Message("it is nested too deeply")) from error
    except msgspec.DecodeError as error:
        raise InputError(_syntax_error(text.encode(), str(error))) from error


def version_of(value: object) -> int:
    """A parsed file's "version" field."""
    return _checked(value, _Header).version


def convert(value: object, kind: type[Contents], version: int) -> Contents:
    """Check a parsed file's version, and then the types of all its fields."""
    found = version_of(value)
    if found > version:
        raise newer_version(found)
    if found < version:
        raise InputError(Message("there is no format version {number}", number=found))
    return _checked(value, kind)


def newer_version(number: int) -> NewerVersionError:
    return NewerVersionError(
        Message("it has format version {number}, which needs a newer Twenty-One", number=number)
    )


def _checked(value: object, kind: type[Contents]) -> Contents:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise InputError(_type_error(str(error))) from error


def _syntax_error(data: bytes, reason: str) -> Message:
    """Say where the JSON breaks, in lines and a match's rounds rather than in bytes."""
    offset = re.search(r" \(byte (\d+)\)", reason)
    before = data[: int(offset[1])] if offset else data
    place = Message("line {number}", number=before.count(b"\n") + 1)
    if rounds := before.count(b'"boneyard"'):
        place = within(place, Message("round {number}", number=rounds))
    if "truncated" in reason:
        return Message("it is truncated: it breaks off at {place}", place=place)
    return Message("it is damaged at {place}", place=place)


def _type_error(reason: str) -> Message:
    """Turn msgspec's "… - at `$.rounds[0].actions[2]`" into "round 1, action 3: …".

    msgspec gives its findings only as English text, so its two commonest are taken apart here.
    """
    finding, _, path = reason.replace("`", "").partition(" - at $.")
    cause: Message | str = finding[0].lower() + finding[1:]
    if found := re.fullmatch(r"Expected (.+), got (.+)", finding):
        cause = Message("expected {kind}, got {other}", kind=found[1], other=found[2])
    elif found := re.fullmatch(r"Object missing required field (.+)", finding):
        cause = Message("object missing required field {field}", field=found[1])
    if not path:
        return Message("it is damaged: {cause}", cause=cause)
    # msgspec writes "[...]" for a key of a mapping, which tells the reader nothing.
    place, *details = map(_step, path.replace("[...]", "").split("."))
    for detail in details:
        place = within(place, detail)
    return at(place, cause)


def _step(step: str) -> Message | str:
    """One step of a path, such as "rounds[0]", with a match's lists counted from 1."""
    name, _, index = step.removesuffix("]").partition("[")
    number = int(index) + 1 if index.isdecimal() else 0
    return {
        "rounds": Message("round {number}", number=number),
        "actions": Message("action {number}", number=number),
        "seats": Message("seat {number}", number=number),
        "boneyard": Message("tile {number}", number=number),
    }.get(name if number else "", step)


def within(place: Message | str, detail: Message | str) -> Message:
    """Join the parts of an error's location, as in "round 1, action 3"."""
    return Message("{place}, {detail}", place=place, detail=detail)


def at(place: Message | str, cause: Message | str) -> Message:
    """Join an error's location and its cause, as in "round 1: the round is over"."""
    return Message("{place}: {cause}", place=place, cause=cause)
