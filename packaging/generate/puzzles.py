"""Choose the puzzles: every day's, those for practice, and those that open the tour's stops.

Running this again after a release would give every date other puzzles.
"""

from collections.abc import Callable

import msgspec
from bootstrap import ROOT
from tqdm import trange

from generate.puzzle_search import Kind, Search
from twentyone_qt.ai.coach.odds import busting
from twentyone_qt.ai.coach.reasons import Reason
from twentyone_qt.ai.players.habits import HABITS, face_up_pips, lead_of
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.scoring import lowest, payout, total
from twentyone_qt.engine.tiles import DOUBLE_BLANK
from twentyone_qt.engine.view import View
from twentyone_qt.puzzles import FILE, IN_A_SET, Puzzle, Puzzles

DAYS = 500
PRACTICE_SETS = 60
FOR_A_LESSON = 12
"""How many positions each stop has for each answer."""


def _total(view: View) -> int:
    return total(view.own.seen, view.rules) or 0


def _from(least: int, most: int = 21) -> Callable[[View], bool]:
    return lambda view: least <= _total(view) <= most


def _is_soft(view: View) -> bool:
    return _total(view) >= 18 and lowest(view.own.seen, view.rules) < _total(view)


def _holds_a_heavy_double(view: View) -> bool:
    return _is_soft(view) and any(tile.low == tile.high >= 4 for tile in view.own.seen)


def _pays_less_for_buying(view: View) -> bool:
    """The sum that a person would do: the next payout times the chance of not going bust."""
    now, then = (payout(view.own.size + more, 1, view.rules) for more in (0, 1))
    return then * (1 - len(busting(view)) / len(view.unseen)) < now


BUY = Kind(DRAW, Reason.FEW_BUST, _from(12))
STAY = Kind(STAND, Reason.MOST_HURT, _from(17, 20))
BUY_SOFT = Kind(DRAW, Reason.FEW_BUST, _is_soft)
BANK_DRAWS = Kind(DRAW, Reason.TOTAL_IS_LOW, _from(12, 15), is_banking=True)
BANK_STANDS = Kind(STAND, Reason.MOST_HURT, _from(18, 20), is_banking=True)
BUY_DESPITE_A_HABIT = BUY._replace(rivals=tuple(HABITS))
HABIT = Kind(STAND, Reason.HABIT, _pays_less_for_buying, tuple(HABITS), overturns=True)
BANK_AGAINST_A_HABIT = Kind(STAND, Reason.HABIT, rivals=("Bones",), is_banking=True, overturns=True)
CHASE = Kind(DRAW, Reason.WIN_IS_TOO_SMALL, is_last_round=True, overturns=True)
ENOUGH = Kind(STAND, Reason.WIN_IS_ENOUGH, is_last_round=True, overturns=True)
SAFE = Kind(STAND, Reason.LOSS_IS_SAFE, is_last_round=True, overturns=True)
LEAD_IS_NOT_SAFE = Kind(
    DRAW,
    Reason.TOTAL_IS_LOW,
    lambda view: lead_of(view, 0) > 0 and _total(view) < 14,
    is_last_round=True,
)

EASY = ((BUY, BUY_SOFT, BUY_DESPITE_A_HABIT), (STAY,))
"""The kinds for each answer. Both come as often, or a puzzle's place would give its answer away."""

LESSONS = {
    "blank": (
        BUY_SOFT._replace(suits=lambda view: _is_soft(view) and view.own.size < 4),
        STAY._replace(suits=lambda view: not _is_soft(view) and _total(view) < 21),
    ),
    "bank": (BANK_DRAWS, BANK_STANDS),
    "long-hand": (
        BUY._replace(suits=lambda view: view.own.size > 2 and _total(view) > 12),
        STAY._replace(suits=lambda view: view.own.size > 2 and _total(view) < 21),
    ),
    "double-blank": (
        Kind(
            DRAW,
            Reason.NO_RISK,
            lambda view: DOUBLE_BLANK in view.own.seen and 17 < _total(view) < 21,
        ),
        Kind(STAND, Reason.UNBEATABLE),
    ),
    "habit": (
        BUY._replace(suits=_from(10, 13), rivals=("Rusty",)),
        HABIT._replace(rivals=("Rusty",)),
    ),
    "lead": (LEAD_IS_NOT_SAFE, SAFE),
    "chase": (CHASE, ENOUGH._replace(suits=lambda view: lead_of(view, 0) < 0)),
    "face-up": (
        Kind(DRAW, Reason.TOTAL_IS_LOW, lambda view: face_up_pips(view.own) > 9, ("Sprout",)),
        HABIT._replace(rivals=("Sprout",)),
    ),
    "half-doubles": (
        BUY._replace(suits=_holds_a_heavy_double, half_doubles=True),
        STAY._replace(
            suits=lambda view: not _is_soft(view) and _total(view) < 21, half_doubles=True
        ),
    ),
    "duel": (CHASE._replace(rivals=("Duchess",)), ENOUGH._replace(rivals=("Duchess",))),
    "masters": (CHASE._replace(rivals=("Baron",)), ENOUGH._replace(rivals=("Baron",))),
}
"""For each stop, the kind whose answer is to take a tile, and the kind whose answer is to stand."""


def a_set(search: Search) -> list[Puzzle]:
    """Eight positions, the easier first. Four or five of them turn on the score or on a habit."""
    rng = search.rng
    score = [
        rng.choice((CHASE, CHASE, CHASE, CHASE, ENOUGH, SAFE)) for _ in range(rng.choice((2, 3, 3)))
    ]
    habit = [HABIT] * (rng.choice((4, 5)) - len(score))
    bank = [rng.choice((BANK_DRAWS, BANK_STANDS))]
    if rng.random() < 0.4:
        habit[0], bank = BANK_AGAINST_A_HABIT, []
    count = IN_A_SET - len(score) - len(habit) - len(bank)
    easy = [rng.choice(kinds) for kinds in rng.sample(EASY * 2, count)]
    harder = habit + score
    rng.shuffle(harder)
    kinds = [*easy, *bank, *harder]
    return [search.find(kind, _seats_for(kind, rng.choice((2, 2, 3, 4)))) for kind in kinds]


def _seats_for(kind: Kind, wanted: int) -> int:
    """Only a table of two has room to show a player's habit.

    At four, a banker's habit seldom matters, and a banker has too many hands to judge.
    """
    if kind is BANK_AGAINST_A_HABIT or (kind in (HABIT, BANK_DRAWS) and wanted == 4):
        return 2
    return wanted


def main() -> None:
    search = Search("puzzles")
    lessons = {
        key: {
            str(kind.answer): [
                search.find(kind, 4 if key == "masters" else 2) for _ in range(FOR_A_LESSON)
            ]
            for kind in kinds
        }
        for key, kinds in LESSONS.items()
    }
    sets = [a_set(search) for _ in trange(DAYS + PRACTICE_SETS)]
    puzzles = Puzzles(sets[:DAYS], [puzzle for one in sets[DAYS:] for puzzle in one], lessons)
    (ROOT / "resources" / FILE).write_bytes(msgspec.json.encode(puzzles))
