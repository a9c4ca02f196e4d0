"""Short ways to write down a table."""

import signal
import threading
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import strategies as st

from twentyone_qt.analysis.review import review
from twentyone_qt.engine import Rules, Tile
from twentyone_qt.engine.actions import STAND, parse_action
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.model.background import completed
from twentyone_qt.roster import choose, strategy_at
from twentyone_qt.storage.people import from_seat

ROOT = Path(__file__).parent.parent
MATCHES = ROOT / "tests" / "matches" / "v1"
REPORTED = ROOT / "tests" / "matches" / "reported"
"""Matches in which a released game did something wrong."""
NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")

any_rules = st.builds(
    Rules, st.sampled_from(["wager", "price"]), st.booleans(), st.booleans(), st.booleans()
)
any_seats = st.integers(2, 5)
any_seed = st.integers(0, 2**32)


def tiles(text):
    return [Tile.parse(word) for word in text.split()]


def setup_for(players="human human", names=NAMES, **stakes):
    return Setup(tuple(map(Seat, names, players.split())), **stakes)


def match_with(first_tiles, actions="", players="human human", **stakes):
    """A match in its first round, which seat 0 banks."""
    match = Match(setup_for(players, **stakes), 0, id=new_code(), deal="test")
    return then(match, first_tiles, actions)


def then(match, first_tiles, actions=""):
    """The match with another round."""
    match, _ = match.next_round(stacked(first_tiles))
    for action in filter(None, actions.split(",")):
        match, _ = match.apply(parse_action(action))
    return match


def view_now(match):
    """The view of the seat whose turn it is."""
    return view_in(match, match.in_progress, match.in_progress.turn)


def buying(hand):
    """The tiles and actions for seat 1 of two to buy this hand."""
    return hand, ",".join(f"draw, show {tile}" for tile in hand.split()[2:])


def play(*arguments, **stakes):
    return match_with(*arguments, **stakes).rounds[0]


def random_play(seats, rules, seed, rotations=1, aim="chips"):
    """Yield (match, steps) through a whole match of random legal actions."""
    rng = Random(seed)
    setup = setup_for("human " * seats, rules=rules, tile_price=3, rotations=rotations, aim=aim)
    match = Match.begin(setup, str(seed))
    while not match.finished:
        if match.in_progress:
            legal = match.in_progress.legal_actions
            match, steps = match.apply(rng.choice(legal[:1] + legal))
        else:
            match, steps = match.next_round()
        yield match, steps


def redeal(state, viewer, rng):
    """The same round with everything that the viewer cannot see shuffled afresh."""
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    unseen = [tile for seat in others for tile in state.hands[seat].hidden]
    unseen += state.boneyard[state.drawn :]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(some):
        return tuple(swap.get(tile, tile) for tile in some)

    hands = tuple(hand._replace(hidden=swapped(hand.hidden)) for hand in state.hands)
    return state._replace(hands=hands, boneyard=swapped(state.boneyard))


def finish_background_work():
    for thread in threading.enumerate():
        if thread.name == "background":
            thread.join()


@contextmanager
def full_disk():
    """While this lasts, the system refuses to let any file grow past ten bytes."""
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limit[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        signal.signal(signal.SIGXFSZ, handler)


def moves_of(match, people=None):
    """Yield the match after each move to its end. People play as a level, or else stand at once."""
    while not match.finished:
        if state := match.in_progress:
            seat = match.setup.seats[state.turn]
            view, rng = (
                view_in(match, state, state.turn),
                Random(f"{state.number} {len(state.actions)}"),
            )
            if seat.player != "human":
                action = strategy_at(seat).choose(view, rng)
            else:
                action = choose(people, view, rng) if people else STAND
            match, _ = match.apply(action)
        else:
            match, _ = match.next_round()
        yield match


def played_out(match, people=None):
    *_, finished = moves_of(match, people)
    return finished


def finished_daily(day, seat):
    """A day's match, as the releases before the puzzles had one."""
    setup = Setup((seat, Seat("Ivory", "regular")), rotations=4)
    return played_out(replace(Match.begin(setup), deal=f"daily\n{day}", daily=day))


def contents_of(folder):
    """Every file under a folder, by its path from there."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def painted_text(widget):
    """Each line of text that a widget paints for itself, in order."""
    from twentyone_qt.art import paint

    lines, fit = [], paint.fit
    with patch.object(paint, "fit", lambda text, *how: lines.append(text) or fit(text, *how)):
        widget.grab()
    return lines


def named(*names):
    """People with these names, as the first release's matches make them."""
    people = ()
    for name in names:
        people += (from_seat(Seat(name), people),)
    return people


def review_of_seat(match, seat):
    return completed(review(match, only=seat))[seat]
