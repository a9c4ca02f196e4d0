"""The `.t21` file: the set-up and the moves. Everything else comes from playing them again."""

import json
import re
from dataclasses import asdict, fields
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from twentyone_qt.engine.actions import parse_action
from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.tiles import TILES, Tile

FORMAT = "twentyone-match"
VERSION = 1
LARGEST_FILE = 5_000_000
DEEPEST_NESTING = 16

_FIRST_RULES = ("payout", "half_doubles", "show_busts", "printed_special")
"""What the first release knew, in its order. Stored matches depend on it, so it never changes."""
_WRITTEN = {tile: str(tile) for tile in TILES}
_READ = {text: tile for tile, text in _WRITTEN.items()}


class MatchFileError(Exception):
    """The file cannot be used. The message names the cause and the place."""


class _Seat(msgspec.Struct, omit_defaults=True):
    """A seat, as the file has it."""

    name: str
    player: str
    stand_in: str | None = None
    changed_hands: bool = False
    person: str | None = None
    colour: str | None = None
    emblem: str | None = None


class _Round(msgspec.Struct, omit_defaults=True):
    """A round, as the file has it."""

    boneyard: list[str]
    actions: list[str]
    aided: list[int] = []


class _File(msgspec.Struct, kw_only=True, omit_defaults=True):
    """The whole file, with its fields in the order in which they are written."""

    format: str
    version: int
    id: str | None = None
    started: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    deal: str | None = None
    deal_typed: bool = False
    diverged: bool = False
    daily: date | None = None
    seats: list[_Seat]
    tile_price: int
    starting_chips: int
    currency: str | None = None
    rotations: int
    decided_after: int | None = None
    rules: dict[str, Any] = {}
    first_banker: int
    rounds: list[_Round]


def read(path: Path) -> Match:
    try:
        # A pipe or a device could keep the reader waiting for ever.
        if path.exists() and not path.is_file():
            raise MatchFileError("it is not a regular file")
        with path.open("rb") as file:
            return decode(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise MatchFileError(f"it cannot be read: {error.strerror}") from error


def spelled(rules: Rules) -> dict[str, object]:
    """The house rules as they are stored.

    A reader refuses a rule that it does not know, so a later one is named only when it is in use.
    """
    in_use = [rule.name for rule in fields(rules) if getattr(rules, rule.name) != rule.default]
    return {name: getattr(rules, name) for name in (*_FIRST_RULES, *sorted(in_use))}


def encode(match: Match) -> bytes:
    setup = match.setup
    aided: dict[int, list[int]] = {}
    for number, actions_before in sorted(match.aided):
        aided.setdefault(number, []).append(actions_before)
    contents = _File(
        format=FORMAT,
        version=VERSION,
        id=match.id,
        started=match.started,
        deal=match.deal,
        deal_typed=match.deal_typed,
        diverged=match.diverged,
        daily=match.daily,
        seats=[_Seat(**asdict(seat)) for seat in setup.seats],
        tile_price=setup.tile_price,
        starting_chips=setup.starting_chips,
        currency=setup.currency,
        rotations=setup.rotations,
        decided_after=match.decided_after,
        rules=spelled(setup.rules),
        first_banker=match.first_banker,
        rounds=[
            _Round(
                [_WRITTEN[tile] for tile in played.boneyard],
                list(map(str, played.actions)),
                aided.get(played.number, []),
            )
            for played in match.rounds
        ],
    )
    # A line to a round keeps the file readable. Quotes inside strings are escaped, so this
    # pattern can only match where a round begins.
    return msgspec.json.encode(contents).replace(b'{"boneyard":', b'\n{"boneyard":') + b"\n"


# A file is checked, and then read again to be played. Unless it changed, one replay serves both.
@lru_cache(maxsize=4)
def decode(data: bytes) -> Match:
    contents = _checked(_parsed(data))
    try:
        match = Match(
            _setup(contents),
            contents.first_banker,
            id=contents.id,
            deal=contents.deal,
            deal_typed=contents.deal_typed,
            diverged=contents.diverged,
            started=contents.started,
            decided_after=contents.decided_after,
            aided=frozenset(
                Turn(number, index)
                for number, played in enumerate(contents.rounds, 1)
                for index in played.aided
            ),
            daily=contents.daily,
        )
    except ValueError as error:
        raise MatchFileError(str(error)) from error
    for number, played in enumerate(contents.rounds, 1):
        place = f"round {number}"
        try:
            match, _ = match.next_round([_READ.get(t) or Tile.parse(t) for t in played.boneyard])
            for index, action in enumerate(played.actions, 1):
                place = f"round {number}, action {index}"
                match, _ = match.apply(parse_action(action))
        except ValueError as error:
            raise MatchFileError(f"{place}: {error}") from error
    return match


def _parsed(data: bytes) -> object:
    if len(data) > LARGEST_FILE:
        raise MatchFileError("it is larger than 5 MB, which no match is")
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeError as error:
        raise MatchFileError("it is not text in UTF-8 or UTF-16") from error
    if not text:
        raise MatchFileError("it is empty")
    if not text.startswith("{"):
        raise MatchFileError("it is not a Twenty-One match")
    try:
        value = msgspec.json.decode(text)
        too_deep = _deeper_than(DEEPEST_NESTING, value)
    except RecursionError:
        too_deep = True
    except msgspec.DecodeError as error:
        raise MatchFileError(_damage(text.encode(), str(error))) from error
    if too_deep:
        raise MatchFileError("it is nested more deeply than any match")
    return value


def _deeper_than(depth: int, value: object) -> bool:
    level = [value]
    for _ in range(depth):
        containers = (item.values() if isinstance(item, dict) else item for item in level)
        level = [
            inner
            for container in containers
            for inner in container  # type: ignore[attr-defined]
            if isinstance(inner, dict | list)
        ]
    return bool(level)


def _damage(data: bytes, reason: str) -> str:
    """Say where the JSON breaks, in lines and rounds rather than bytes."""
    offset = re.search(r" \(byte (\d+)\)", reason)
    before = data[: int(offset[1])] if offset else data
    line = before.count(b"\n") + 1
    rounds = before.count(b'"boneyard"')
    place = f"line {line}, round {rounds}" if rounds else f"line {line}"
    if "truncated" in reason:
        return f"it is truncated: it breaks off at {place}"
    return f"it is damaged at {place}"


def _checked(value: object) -> _File:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise MatchFileError(f'it is not a Twenty-One match: its "format" is not "{FORMAT}"')
    version = value.get("version")
    if isinstance(version, int) and version > VERSION:
        raise MatchFileError(f"it has format version {version}, which needs a newer Twenty-One")
    try:
        contents = msgspec.convert(value, _File)
    except msgspec.ValidationError as error:
        raise MatchFileError(_misfit(str(error))) from error
    if contents.version != VERSION:
        raise MatchFileError(f"there is no format version {contents.version}")
    return contents


def _misfit(reason: str) -> str:
    """Turn "… - at `$.rounds[0].actions[2]`" into "round 1, action 3: …"."""
    cause, _, path = reason.replace("`", "").partition(" - at $.")
    items = {"rounds": "round", "actions": "action", "seats": "seat", "boneyard": "tile"}
    items["aided"] = "aided turn"
    place = re.sub(r"(\w+)\[(\d+)\]", lambda step: f"{items[step[1]]} {int(step[2]) + 1}", path)
    cause = cause[0].lower() + cause[1:]
    return f"{place.replace('.', ', ')}: {cause}" if place else cause


def _setup(contents: _File) -> Setup:
    if unknown := contents.rules.keys() - asdict(Rules()).keys():
        raise ValueError(f"{min(unknown)[:40]!r} is not a house rule")
    rules = {
        name: _word(value) if isinstance(value, str) else value
        for name, value in contents.rules.items()
    }
    seats = tuple(
        Seat(
            seat.name,
            _word(seat.player),
            seat.stand_in and _word(seat.stand_in),
            seat.changed_hands or seat.stand_in is not None,
            seat.person,
            seat.colour,
            seat.emblem,
        )
        for seat in contents.seats
    )
    return Setup(
        seats,
        contents.tile_price,
        contents.starting_chips,
        contents.rotations,
        Rules(**rules),  # type: ignore[arg-type]  # Rules checks its own values.
        contents.currency,
    )


def _word(text: str) -> str:
    return text.strip().lower()
