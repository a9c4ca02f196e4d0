"""The tour: its stops, the match that each one deals, and the stars that a match earns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from twentyone_qt.analysis.review import Review, hinted_turns
from twentyone_qt.engine.match import GUIDED, Match
from twentyone_qt.engine.rules import STANDARD, Rules
from twentyone_qt.engine.scoring import is_double_blank_21, lowest
from twentyone_qt.engine.setup import COME_FIRST, Seat, Setup
from twentyone_qt.engine.standings import places
from twentyone_qt.engine.tiles import DOUBLE_BLANK, Tile
from twentyone_qt.features.people import seating
from twentyone_qt.features.tour import feats
from twentyone_qt.features.tour.feats import Feat
from twentyone_qt.language import tr_noop
from twentyone_qt.roster import OPPONENTS


class Star(StrEnum):
    """The three stars that a tour stop can give. Each value is a column's name in the database."""

    WON = auto()
    PLAYED_WELL = auto()
    FEAT = auto()


class Stop(NamedTuple):
    """One stop of the tour: a match with a lesson and set opponents. Its texts are in English."""

    title: str
    lesson: str
    opponents: tuple[str, ...]
    feat: Feat
    rotations: int = 4
    rules: Rules = STANDARD
    head_start: tuple[int, ...] = ()
    """How far above or below the usual starting chips each seat begins."""
    first_banker: int = 1
    first_tiles: Callable[[Sequence[Tile]], bool] = lambda _: True
    """A test that the shuffle's first three tiles must pass, so that the lesson comes up."""

    @property
    def seats(self) -> list[Seat]:
        by_name = {one.name: one.seat for one in OPPONENTS}
        return [by_name[name] for name in self.opponents]


def _has_a_blank(tiles: Sequence[Tile]) -> bool:
    return any(tile.blanks == 1 for tile in tiles[:2])


def _is_light(tiles: Sequence[Tile]) -> bool:
    return lowest(tiles, STANDARD) <= 10


def _makes_the_double_blank_21(tiles: Sequence[Tile]) -> bool:
    # With fewer pips, it would be right to give it up for a fourth tile.
    is_heavy = lowest(tiles, STANDARD) > 14
    return DOUBLE_BLANK in tiles[:2] and is_double_blank_21(tiles, STANDARD) and is_heavy


def _has_a_heavy_double(tiles: Sequence[Tile]) -> bool:
    return any(tile.low == tile.high >= 4 for tile in tiles[:2])


STOPS = {
    GUIDED: Stop(
        tr_noop("Learn the game"),
        tr_noop("Four guided rounds show you all the rules. It takes two minutes."),
        ("Ivory",),
        feats.FINISH,
        rotations=2,
    ),
    "blank": Stop(
        tr_noop("The blank"),
        tr_noop("A blank counts 7 or 0, whichever suits you, so a hand with one can dare more."),
        ("Pip",),
        feats.BLANK,
        rotations=3,
        first_tiles=_has_a_blank,
    ),
    "bank": Stop(
        tr_noop("The bank"),
        tr_noop("At the bank, ties are yours. Draw until you have 18, and then think of standing."),
        ("Dot",),
        feats.BANK,
        first_banker=0,
    ),
    "long-hand": Stop(
        tr_noop("The long hand"),
        tr_noop("Three tiles win 27, four win 64 and five win 125, so one more is often worth it."),
        ("Button",),
        feats.FIVE_TILES,
        first_tiles=_is_light,
    ),
    "double-blank": Stop(
        tr_noop("The double-blank 21"),
        tr_noop("Three tiles that make 21 with the double blank beat even the banker’s 21."),
        ("Pebble",),
        feats.DOUBLE_BLANK_21,
        first_tiles=_makes_the_double_blank_21,
    ),
    "habit": Stop(
        tr_noop("A banker’s habit"),
        tr_noop("Rusty always draws to 20 and often goes bust, so stand early and let him."),
        ("Rusty",),
        feats.LOW_HAND,
    ),
    "lead": Stop(
        tr_noop("Keeping a lead"),
        tr_noop("A leader needs no long hand, only a safe one."),
        ("Spinner",),
        feats.KEEP_THE_LEAD,
        rotations=3,
        head_start=(15, -15),
    ),
    "chase": Stop(
        tr_noop("Chasing a lead"),
        tr_noop("Small wins will not do. Work out how long a hand you need, and go for it."),
        ("Bones",),
        feats.FOUR_TILES,
        rotations=3,
        head_start=(-70, 70),
    ),
    "face-up": Stop(
        tr_noop("What a tile tells"),
        tr_noop("Sprout judges you by your face-up tiles, so choose them to look weak."),
        ("Sprout",),
        feats.BLUFF,
        head_start=(-40, 40),
    ),
    "half-doubles": Stop(
        tr_noop("A house rule"),
        tr_noop("At this table a double may count half its pips, so long hands come more often."),
        ("Ebony",),
        feats.HALF_DOUBLE,
        rules=Rules(half_doubles=True),
        head_start=(-40, 40),
        first_tiles=_has_a_heavy_double,
    ),
    "duel": Stop(
        tr_noop("Meet a Master"),
        tr_noop("Duchess has no habit. Watch the score as closely as she does."),
        ("Duchess",),
        feats.WIDE_MARGIN,
        head_start=(-30, 30),
    ),
    "masters": Stop(
        tr_noop("The Masters’ table"),
        tr_noop(
            "Three Masters, and only first place wins. You will need all that you have learned."
        ),
        ("Baron", "Sphinx", "Oracle"),
        feats.TWO_LONG_HANDS,
        rotations=3,
    ),
}
"""The tour's stops, in order. Their keys are saved in files and records, so must never change."""


def setup_at(key: str, player: Seat) -> Setup:
    stop = STOPS[key]
    seats = seating.up_to_date([player, *stop.seats], ())
    return Setup(
        seats,
        rotations=stop.rotations,
        rules=stop.rules,
        aim=COME_FIRST,
        head_start=stop.head_start,
    )


def deal(key: str, player: Seat) -> Match:
    """A new match at a stop. It is shuffled until the first round brings up the stop's lesson."""
    stop, setup = STOPS[key], setup_at(key, player)
    while True:
        match = Match.begin(setup)
        dealt, _ = match.next_round()
        if match.first_banker == stop.first_banker and stop.first_tiles(
            dealt.rounds[0].boneyard[:3]
        ):
            return replace(match, tour=key)


def stars_for(finished: Match, review: Review) -> frozenset[Star]:
    """The stars that the first seat has earned. The guided game gives all three."""
    if finished.tour == GUIDED:
        return frozenset(Star)
    stop = STOPS[finished.tour or ""]
    earned = {
        Star.WON: places(finished.chips)[0] == 1,
        Star.PLAYED_WELL: not (review.clear_mistakes or hinted_turns(finished)),
        Star.FEAT: stop.feat.is_done(finished),
    }
    return frozenset(star for star in Star if earned[star])


def passes(stars: frozenset[Star]) -> bool:
    """Whether the stars open the next stop. Good play does, like a win, so luck blocks nobody."""
    return Star.WON in stars or Star.PLAYED_WELL in stars


def open_stops(stars: dict[str, frozenset[Star]]) -> list[str]:
    """The stops that somebody with these stars may play: up to the one after the last passed."""
    keys = list(STOPS)
    passed = (place for place, key in enumerate(keys, 1) if passes(stars.get(key, frozenset())))
    return keys[: max(passed, default=0) + 1]


def stop_after(key: str) -> str | None:
    keys = list(STOPS)
    return next(iter(keys[keys.index(key) + 1 :]), None)


def stars_out_of(stars: dict[str, frozenset[Star]]) -> tuple[int, int]:
    """How many stars a person has earned, and how many the whole tour has."""
    return sum(map(len, stars.values())), len(Star) * len(STOPS)
