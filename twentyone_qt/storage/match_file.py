"""The `.t21` file: the set-up and the moves. Everything else comes from playing them again."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from twentyone_qt.engine.actions import parse_action
from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.setup import MAKE_CHIPS, Seat, Setup, check_range
from twentyone_qt.engine.tiles import TILES, Tile
from twentyone_qt.storage import json_reader
from twentyone_qt.storage.files import read_start

FORMAT = "twentyone-match"
VERSION = 1
LARGEST_FILE = 5_000_000
DEEPEST_NESTING = 16
LONGEST_CODE = 32_767
"""The most characters in a deal code. A far longer one could take minutes to normalise."""

_YEARS = range(2, 9999)
"""The years in which a match may start. In years 1 and 9999, a time zone can overflow a date."""

_WRITTEN = {tile: str(tile) for tile in TILES}
_READ = {text: tile for tile, text in _WRITTEN.items()}


class _Seat(msgspec.Struct, omit_defaults=True):
    """A seat, as it is stored in a match file."""

    name: str
    player: str
    stand_in: str | None = None
    changed_hands: bool = False
    person: str | None = None
    colour: str | None = None
    emblem: str | None = None
    character: str | None = None
    handed_over_at: tuple[int, int] | None = None
    always_hinted: bool = False


class _Round(msgspec.Struct, omit_defaults=True):
    """A round, as it is stored in a match file."""

    boneyard: list[str]
    actions: list[str]
    aided: list[int] = []
    hinted: list[int] = []


class _File(msgspec.Struct, kw_only=True, omit_defaults=True):
    """The contents of a match file, with its fields in the order in which they are written."""

    format: str
    version: int
    id: str | None = None
    evening: str | None = None
    started: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    deal: str | None = None
    deal_typed: bool = False
    diverged: bool = False
    daily: date | None = None
    tour: str | None = None
    shuffles: tuple[Annotated[int, msgspec.Meta(ge=1, le=10**9)], ...] = ()
    seats: list[_Seat]
    tile_price: int
    starting_chips: int
    head_start: tuple[Annotated[int, msgspec.Meta(ge=-1000, le=1000)], ...] = ()
    currency: str | None = None
    aim: str = MAKE_CHIPS
    open_table: bool = False
    rotations: int
    decided_after: int | None = None
    planned_rotations: int | None = None
    cut_at: Turn | None = None
    stopped: bool = False
    carried: tuple[Annotated[int, msgspec.Meta(ge=-(10**15), le=10**15)], ...] = ()
    rules: dict[str, Any] = {}
    first_banker: int
    rounds: list[_Round]


def read(path: Path) -> Match:
    """The match in a file. Raises `InputError`, which names the cause and the place."""
    try:
        return decode(read_start(path, LARGEST_FILE + 1))
    except OSError as error:
        raise InputError(Message("it cannot be read: {cause}", cause=error.strerror)) from error


def encode(match: Match) -> bytes:
    setup = match.setup
    aided, hinted = _by_round(match.aided), _by_round(match.hinted)
    contents = _File(
        format=FORMAT,
        version=VERSION,
        id=match.id,
        evening=match.evening,
        started=match.started,
        deal=match.deal,
        deal_typed=match.deal_typed,
        diverged=match.diverged,
        daily=match.daily,
        tour=match.tour,
        shuffles=match.shuffles,
        head_start=setup.head_start,
        seats=[_Seat(**asdict(seat)) for seat in setup.seats],
        tile_price=setup.tile_price,
        starting_chips=setup.starting_chips,
        currency=setup.currency,
        aim=setup.aim,
        open_table=setup.open_table,
        rotations=setup.rotations,
        decided_after=match.decided_after,
        planned_rotations=match.planned_rotations,
        cut_at=match.cut_at,
        stopped=match.stopped,
        carried=match.carried,
        rules=asdict(setup.rules),
        first_banker=match.first_banker,
        rounds=[
            _Round(
                [_WRITTEN[tile] for tile in played.boneyard],
                list(map(str, played.actions)),
                aided.get(played.number, []),
                hinted.get(played.number, []),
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
    contents = json_reader.convert(_parsed(data), _File, VERSION)
    check_range(
        Message("the length of the deal code"), len(contents.deal or ""), range(LONGEST_CODE + 1)
    )
    if contents.started:
        check_range(Message("the year of {field}", field="started"), contents.started.year, _YEARS)
    match = Match(
        _setup(contents),
        contents.first_banker,
        id=contents.id,
        evening=contents.evening,
        deal=contents.deal,
        deal_typed=contents.deal_typed,
        diverged=contents.diverged,
        started=contents.started,
        decided_after=contents.decided_after,
        planned_rotations=contents.planned_rotations,
        cut_at=contents.cut_at,
        carried=contents.carried,
        aided=_turns(played.aided for played in contents.rounds),
        hinted=_turns(played.hinted for played in contents.rounds),
        daily=contents.daily,
        tour=contents.tour,
        shuffles=contents.shuffles,
    )
    for number, played in enumerate(contents.rounds, 1):
        match = _with_round(match, played, Message("round {number}", number=number))
    return match.stop() if contents.stopped else match


def _by_round(turns: Iterable[Turn]) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for number, actions_before in sorted(turns):
        places.setdefault(number, []).append(actions_before)
    return places


def _turns(places_by_round: Iterable[list[int]]) -> frozenset[Turn]:
    rounds = enumerate(places_by_round, 1)
    return frozenset(Turn(number, place) for number, places in rounds for place in places)


def _with_round(match: Match, played: _Round, place: Message) -> Match:
    try:
        match, _ = match.next_round([_READ.get(t) or Tile.parse(t) for t in played.boneyard])
    except InputError as error:
        raise InputError(json_reader.at(place, error.message)) from error
    for number, action in enumerate(played.actions, 1):
        try:
            match, _ = match.apply(parse_action(action))
        except InputError as error:
            place = json_reader.within(place, Message("action {number}", number=number))
            raise InputError(json_reader.at(place, error.message)) from error
    return match


def _parsed(data: bytes) -> object:
    if len(data) > LARGEST_FILE:
        raise InputError(Message("it is larger than 5 MB, which no match is"))
    text = json_reader.text_of(data)
    if not text.startswith("{"):
        raise InputError(Message("it is not a Twenty-One match"))
    value = json_reader.parse(text)
    if _deeper_than(DEEPEST_NESTING, value):
        raise InputError(Message("it is nested too deeply"))
    if value.get("format") != FORMAT:
        raise InputError(
            Message(
                "it is not a Twenty-One match: its {field} is not {value}",
                field='"format"',
                value=f'"{FORMAT}"',
            )
        )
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


def _setup(contents: _File) -> Setup:
    if unknown := contents.rules.keys() - asdict(Rules()).keys():
        raise InputError(Message("{value} is not a house rule", value=repr(min(unknown)[:40])))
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
            seat.character,
            seat.handed_over_at,
            seat.always_hinted,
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
        _word(contents.aim),
        contents.head_start,
        contents.open_table,
    )


def _word(text: str) -> str:
    return text.strip().lower()
