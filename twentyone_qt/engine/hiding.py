"""The one place where tiles are hidden from those who may not see them."""

from collections.abc import Container, Sequence
from dataclasses import replace

from twentyone_qt.engine.actions import Show
from twentyone_qt.engine.events import Bought, Dealt
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.round import Round, Step
from twentyone_qt.engine.setup import COME_FIRST, characters_of
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import ONLOOKER, Frame, HandView, View, Viewer


def view_of(state: Round, viewer: Viewer) -> View:
    """What a viewer may see of a round, outside any match, so that the aim is chips."""
    return _view(state, viewer, readable=(viewer,))


def view_in(match: Match, state: Round, viewer: Viewer) -> View:
    """What a viewer may see of a round in a match, with who is playing and the rounds left.

    At an open table, everybody but a computer can read the people's tiles.
    """
    setup = match.setup
    is_open = setup.open_table and viewer in (ONLOOKER, *setup.active_human_seats)
    view = _view(state, viewer, readable=setup.human_seats if is_open else (viewer,))
    view = view._replace(characters=characters_of(setup.seats))
    if setup.aim != COME_FIRST or match.is_added(state):
        return view
    levels = tuple(seat.player for seat in setup.seats)
    return view._replace(rounds_left=match.rounds_left_at(state), levels=levels)


def frame_of(step: Step, viewer: Viewer) -> Frame:
    event = step.event
    face_down = isinstance(event, Dealt) or (isinstance(event, Bought) and not event.face_up)
    if isinstance(event, Dealt | Bought) and face_down and event.seat != viewer:
        event = replace(event, tile=None)
    return Frame(event, view_of(step.round, viewer))


def rearranged(view: View, order: Sequence[Tile]) -> View:
    """A copy of the view, with the viewer's hidden tiles sorted as they are in `order`."""
    if view.viewer is None:
        return view
    hidden = tuple(tile for tile in order if tile in view.own.hidden)
    hands = list(view.hands)
    hands[view.viewer] = view.own._replace(hidden=hidden)
    legal = tuple(map(Show, hidden)) if view.shows else view.legal
    return view._replace(hands=tuple(hands), legal=legal)


def uncovered_frames(finished: Round) -> list[Frame]:
    """A finished round from its deal to its settlement, with every tile readable."""
    _check_finished(finished)
    everyone = range(len(finished.hands))
    return [Frame(event, _view(state, ONLOOKER, everyone)) for event, state in steps_of(finished)]


def drawing_order(finished: Round) -> list[tuple[Tile, int | None]]:
    """A finished round's whole boneyard, each tile with the seat that took it, if any did."""
    _check_finished(finished)
    takers = {tile: seat for seat, hand in enumerate(finished.hands) for tile in hand.tiles}
    return [(tile, takers.get(tile)) for tile in finished.boneyard]


def to_share(match: Match) -> Match:
    """The part of a match that may be exported without revealing hidden tiles.

    While several people are playing it, the round in play and the deal code are left out, since any
    of them could read the others' tiles there.
    """
    if match.finished or len(match.setup.human_seats) < 2:
        return match
    rounds = match.finished_rounds
    # A match that came with no id was given one that is made from its first round's tiles.
    return replace(match, rounds=rounds, deal=None, id=match.id if rounds else None)


def _check_finished(state: Round) -> None:
    if state.outcome is None:
        raise ValueError("only a finished round can be uncovered")


def _view(state: Round, viewer: Viewer, readable: Container[Viewer]) -> View:
    hands = tuple(
        HandView(shown, hidden if seat in readable else (None,) * len(hidden), status, wager)
        for seat, (shown, hidden, status, wager) in enumerate(state.hands)
    )
    return View(
        viewer,
        state.rules,
        state.price,
        state.number,
        state.banker,
        state.turn,
        len(state.boneyard) - state.drawn,
        hands,
        state.chips,
        state.legal_actions if viewer == state.turn else (),
        state.judged,
        state.outcome,
    )
