"""Ways to answer a puzzle without thinking. None of them should do well."""

from twentyone_qt.ai import master
from twentyone_qt.ai.players.habits import lead_of
from twentyone_qt.engine.scoring import lowest, total


def _is_under_18(view):
    return total(view.own.seen, view.rules) < 18


def _for_chips(view):
    return (
        str(master.advise(view._replace(rounds_left=None, characters=(), levels=())).best) == "draw"
    )


BUYS = {
    "buy under 18": _is_under_18,
    "buy under 18, with blanks as 0": lambda view: lowest(view.own.seen, view.rules) < 18,
    "the opposite": lambda view: not _is_under_18(view),
    "the opposite, with blanks as 0": lambda view: lowest(view.own.seen, view.rules) >= 18,
    "for chips, against no habit": _for_chips,
    "buy when behind": lambda view: lead_of(view, 0) < 0,
    "stand against a habit, else the opposite": lambda view: (
        not (view.characters or _is_under_18(view))
    ),
    "always buy": lambda _: True,
    "always stand": lambda _: False,
}
"""For each, whether it takes a tile."""
