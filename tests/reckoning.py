"""Random matches, and their figures worked out from the raw tiles without the game's own sums."""

from functools import cache
from itertools import product
from random import Random

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT, STANDARD

from helpers import setup_for

TABLES = {
    "two in dollars": ("master human", 25, "$", STANDARD, "chips", 3),
    "three alone": ("regular beginner human", 5, None, STANDARD, "match", 2),
    "four friends": ("human " * 4, 2, "$", PAGAT, "match", 1),
    "five mixed": ("regular human master human beginner", 25, None, STANDARD, "chips", 1),
}


@cache
def sample(table):
    """A finished match at one of the `TABLES`, in which everybody stands on about 17."""
    players, price, currency, rules, aim, rotations = TABLES[table]
    stakes = {"currency": currency, "rules": rules, "aim": aim, "rotations": rotations}
    match, rng = Match.begin(setup_for(players, tile_price=price, **stakes), table), Random(table)
    while not match.finished:
        if not (state := match.in_progress):
            match, _ = match.next_round()
        elif STAND in state.legal_actions:
            is_low = count(state.hands[state.turn].tiles, rules) < rng.randint(14, 20)
            match, _ = match.apply(DRAW if is_low else STAND)
        else:
            match, _ = match.apply(rng.choice(state.legal_actions))
    return match


def counts(tiles, rules):
    def ways(low, high):
        if low == high == 0:
            return 0, 7, 14
        if low == 0:
            return high, high + 7
        return (2 * low, low) if low == high and rules.half_doubles else (low + high,)

    return {sum(way) for way in product(*(ways(*tile) for tile in tiles))}


def count(tiles, rules):
    """The best count of a hand, or the lowest of a bust one."""
    possible = counts(tiles, rules)
    return max((one for one in possible if one <= 21), default=min(possible))


def pay(size, state):
    return state.price * size ** (3 if state.rules.payout == "wager" else 2)


def is_unbeatable(tiles, rules):
    made = sum(map(sum, tiles)) if rules.printed_special else count(tiles, rules)
    return len(tiles) == 3 and (0, 0) in tiles and made == 21


def net(state, seat):
    """What a seat gains by a round whose hands are complete."""
    if seat == state.banker:
        return -sum(net(state, other) for other in range(len(state.hands)) if other != seat)
    tiles = state.hands[seat].tiles
    own, bank = count(tiles, state.rules), count(state.hands[state.banker].tiles, state.rules)
    wins = own <= 21 and (own > bank or bank > 21 or is_unbeatable(tiles, state.rules))
    return pay(len(tiles), state) if wins else -len(tiles) * state.price


def unseen(state, viewer):
    others = (hand for seat, hand in enumerate(state.hands) if seat != viewer)
    return sorted([*state.boneyard[state.drawn :], *(t for hand in others for t in hand.hidden)])


def money(amount, setup, plus=""):
    sign = "−" if amount < 0 else plus if amount else ""
    return f"{sign}{setup.currency or ''}{abs(amount):,}"


def balance(amount, setup):
    return money(amount, setup) + ("" if setup.currency else " chips")
