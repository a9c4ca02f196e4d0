"""Short ways to write down a table."""

import threading
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from twentyone_qt.engine import Rules, Tile
from twentyone_qt.engine.actions import parse_action
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.engine.tiles import stacked

ROOT = Path(__file__).parent.parent
MATCHES = ROOT / "tests" / "matches" / "v1"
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


def buying(hand):
    """The tiles and actions for seat 1 of two to buy this hand."""
    return hand, ",".join(f"draw, show {tile}" for tile in hand.split()[2:])


def play(*arguments, **stakes):
    return match_with(*arguments, **stakes).rounds[0]


def random_play(seats, rules, seed, rotations=1):
    """Yield (match, steps) through a whole match of random legal actions."""
    rng = Random(seed)
    setup = setup_for("human " * seats, rules=rules, tile_price=3, rotations=rotations)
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


def completed(work):
    """Run work that reports its progress, and give its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value
