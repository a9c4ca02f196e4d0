"""Solve the two-seat game again, and write the table that Master plays from.

It needs about 2.5 GB of memory.
"""

from bootstrap import ROOT
from tqdm import trange

from twentyone_qt.ai.solved.best_reply import conceded_by_banker, guaranteed_to_player
from twentyone_qt.ai.solved.duel import Duel
from twentyone_qt.ai.solved.solution import FILE, Solution
from twentyone_qt.ai.solved.solver import Solver

ITERATIONS = 200


def main() -> None:
    duel = Duel()
    solver = Solver(duel)
    for _ in trange(ITERATIONS, disable=None):
        solver.iterate()
    solution = Solution.of(duel, solver.player, solver.banker)
    path = ROOT / "resources" / FILE
    solution.save(path)
    print(f"resources/{FILE}: {path.stat().st_size / 1e6:.2f} MB")
    print(f"As player it guarantees {guaranteed_to_player(duel, solution.player):.4f}")
    print(f"As banker it concedes {conceded_by_banker(duel, solution.banker):.4f}")
