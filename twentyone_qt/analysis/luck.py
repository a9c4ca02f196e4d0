"""Measures luck: what each tile drawn was worth, against the average tile that could have come.

Worth is estimated for a typical round. However rough that is, luck still averages exactly zero.
"""

from collections.abc import Sequence

from twentyone_qt.ai import deferred
from twentyone_qt.engine import events
from twentyone_qt.engine.round import Step
from twentyone_qt.engine.view import Status


def luck_of(steps: Sequence[Step]) -> tuple[float, ...]:
    """Each seat's luck in a round: the chips that its tiles gained over average tiles."""
    chips = [0.0] * len(steps[0].round.hands)
    for event, state in steps:
        if not isinstance(event, events.Dealt | events.Bought | events.BankerDrew):
            continue
        hands, usual = deferred.tables_for(state.rules)
        held = state.hands[event.seat].tiles
        possible = state.boneyard[state.drawn - 1 :]  # The first is the one that came.
        before = hands.find(tile for tile in held if tile != possible[0])
        after = hands.child[before, [hands.kind_of[tile] for tile in possible]]  # [possible]
        worth = {}  # For each player whom the tile touches, [possible].
        if event.seat != state.banker:
            worth[event.seat] = usual.worth[after]
            worth[event.seat][hands.is_bust(after)] = -len(held)
        for seat, hand in enumerate(state.hands):
            if event.seat == state.banker and hand.status is Status.STOOD:
                own = hands.find(hand.tiles)
                at_risk = hands.swing[own] * ~hands.unbeatable[own]
                worth[seat] = -at_risk * usual.reaches[after, hands.total[own]]
        for seat, values in worth.items():
            swing = float(values[0] - values.mean()) * state.price
            chips[seat] += swing
            chips[state.banker] -= swing
    return tuple(chips)
