"""Ways in which a last round could end, made at random with the engine alone.

They are the check on what the coach calls certain.
"""

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.rules import MOST_TILES
from twentyone_qt.engine.scoring import lowest, total
from twentyone_qt.engine.settlement import settle
from twentyone_qt.engine.standings import shares_of_first
from twentyone_qt.engine.view import Status


def shares_after(view, action, rng, tries):
    """Yield the viewer's share of first place, in endings that favour rare hands."""
    opening = view.opening_chips
    weights = {tile: lowest([tile], view.rules) for tile in view.unseen}
    for _ in range(tries):
        pool, hands = list(weights), {}
        for seat in rng.sample(range(len(opening)), len(opening)):
            lightness = rng.choice((0, 0.1, 1, -1))
            pool.sort(key=lambda tile: rng.random() - lightness * weights[tile])
            hands[seat] = _finished_hand(view, seat, action, pool, rng)
        if all(hands.values()):
            tiles = [hands[seat] for seat in range(len(opening))]
            net = settle(tiles, view.banker, view.price, view.rules).net
            yield shares_of_first([a + b for a, b in zip(opening, net, strict=True)])[view.viewer]


def _finished_hand(view, seat, action, pool, rng):
    """The seat's tiles at the showdown, taken from the end of the pool; or None if impossible."""
    hand, own_action = view.hands[seat], action if seat == view.viewer else None
    if len(pool) < 2:
        return None
    tiles = [*hand.seen, *(pool.pop() for _ in range(hand.size - len(hand.seen)))]
    if hand.status is not Status.IN_PLAY or own_action == STAND:
        return tiles if (total(tiles, view.rules) is None) == (hand.status is Status.BUST) else None
    least = max(len(tiles) + (own_action == DRAW), 1)
    size = rng.choice((least, MOST_TILES, rng.randint(least, MOST_TILES)))
    while pool and len(tiles) < size and total(tiles, view.rules) is not None:
        tiles.append(pool.pop())
    return tiles if len(tiles) >= least else None
