"""Draw docs/pictures/strategy.svg from the shipped solution."""

from collections.abc import Iterator

import numpy as np
from bootstrap import ROOT

from generate.solver.duel import Duel
from generate.solver.packing import banker_in, player_in
from twentyone_qt.ai.hands import Array
from twentyone_qt.ai.solved.solution import shipped
from twentyone_qt.ai.solved.states import meeting_chances
from twentyone_qt.engine.rules import TARGET

COUNTS = range(10, TARGET + 1)
CELL, ROW, LEFT = 46, 26, 120
Row = tuple[str, Array]
"""A heading, and which states belong under it."""


def text(x: float, y: float, words: object, style: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'


def grid(
    top: int, title: str, rows: list[Row], count: Array, reach: Array, draws: Array
) -> Iterator[str]:
    """How often Master takes a tile in a cell's states, each weighed by how often it comes."""
    yield text(8, top + 18, title, 'font-weight="bold"')
    for column, value in enumerate(COUNTS):
        x = LEFT + column * CELL
        yield text(x + CELL / 2, top + 42, value)
        for index, (heading, states) in enumerate(rows):
            y, weight = top + 50 + index * ROW, reach * (states & (count == value))
            if column == 0:
                yield text(8, y + 18, heading, "")
            if weight.sum() > 0:
                share = (weight * draws).sum() / weight.sum()
                fill = "#8fd6a8" if share > 0.9 else "#f3b7ad" if share < 0.1 else "#f7e3a1"
                yield f'<rect x="{x}" y="{y}" width="{CELL - 2}" height="{ROW - 2}" fill="{fill}"/>'
                yield text(x + CELL / 2 - 1, y + 17, f"{share:.0%}")


def chart() -> str:
    duel, solution = Duel(), shipped()
    hands, held, player, banker = duel.hands, duel.held, player_in(solution), banker_in(solution)
    lowest, reach = TARGET - hands.safe, duel.reach(player)[0]
    soft = hands.total != lowest
    parts: list[str] = []
    for top, title, which in (
        (0, "Player with no blank counting 7: how often to buy, by total", ~soft),
        (190, "Player with a blank counting 7: how often to buy, by total", soft),
    ):
        rows = [(f"{n} tiles", which[held] & (hands.size[held] == n)) for n in range(2, 7)]
        parts += grid(top, title, rows, hands.total[held], reach, player.buy)
    # A banker's hand is weighed by how often it meets a player who has stood.
    meets, standing = np.zeros(banker.shape), duel.standing(player)
    for public, states in enumerate(duel.states_of):
        bankers, _ = duel.showdown(public)
        meets[bankers, public] = (
            meeting_chances(duel.publics[public], held[states], bankers) @ standing[states]
        )
    against = hands.size[duel.publics] + 2
    rows = [(f"against {n} tiles", ~soft[:, None] & (against == n)) for n in range(2, 7)]
    title = "Banker with no blank counting 7: how often to draw, by total"
    parts += grid(
        380, title, rows, hands.total[:, None], meets * duel.bankers_reach(banker), banker
    )
    size = f'width="{LEFT + CELL * len(COUNTS) + 8}" height="570"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} style="font: 13px sans-serif">',
            f'<rect {size} fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )


def main() -> None:
    (ROOT / "docs/pictures/strategy.svg").write_text(chart())
