"""Each character's counter, as a change to Regular's rule of thumb."""

from twentyone_qt.ai.players.habits import lead_of
from twentyone_qt.ai.players.heuristics import regular
from twentyone_qt.engine.actions import STAND
from twentyone_qt.engine.scoring import lowest, total


def standing_on(limit, when=lambda view: not view.banking):
    def counter(view, rng):
        count = (total if view.banking else lowest)(view.own.seen, view.rules)
        return STAND if not view.shows and count >= limit and when(view) else regular(view, rng)

    return counter


def turning_up_the_lightest(view, rng):
    return min(view.shows, key=lambda show: show.tile.pips) if view.shows else regular(view, rng)


COUNTERS = {
    "Pip": standing_on(16),
    "Button": standing_on(16),
    "Pebble": standing_on(14),
    "Sprout": turning_up_the_lightest,
    "Ebony": standing_on(14, lambda view: not view.banking and view.own.size >= 3),
    "Bones": standing_on(17, lambda view: lead_of(view, view.turn) <= 0),
    "Spinner": standing_on(14, lambda view: not view.banking and lead_of(view, view.turn) > 0),
    "Rusty": standing_on(15),
}
