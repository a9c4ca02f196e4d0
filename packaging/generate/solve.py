"""Solve the two-seat game again, and write the table that Master plays from.

It needs about 2.5 GB of memory.
"""

import numpy as np
from bootstrap import ROOT
from tqdm import trange

from generate.solver.best_reply import conceded_by_banker, guaranteed_to_player
from generate.solver.duel import Duel
from generate.solver.packing import banker_in, player_in, solution_of
from generate.solver.solver import Solver
from twentyone_qt.ai.solved.solution import FILE

ITERATIONS = 200


def main() -> None:
    duel = Duel()
    solver = Solver(duel)
    for _ in trange(ITERATIONS, disable=None):
        solver.iterate()
    solution = solution_of(duel, solver.player, solver.banker)
    path = ROOT / "resources" / FILE
    np.savez_compressed(path, **vars(solution))
    print(f"resources/{FILE}: {path.stat().st_size / 1e6:.2f} MB")
    print(f"As player it guarantees {guaranteed_to_player(duel, player_in(solution)):.4f}")
    print(f"As banker it concedes {conceded_by_banker(duel, banker_in(solution)):.4f}")
