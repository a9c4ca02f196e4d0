"""How each rule of thumb does on a year of puzzles, and whether Master gets them all."""

from collections import Counter
from datetime import timedelta
from random import Random

from twentyone_qt import puzzles
from twentyone_qt.ai import master
from twentyone_qt.ai.coach.reasons import is_clear, reason_for
from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.hiding import view_in

from rules_of_thumb import BUYS

players = BUYS | {"Master": lambda view: master.choose(view, Random()) == DRAW}
right, perfect, reasons, by_place = Counter(), Counter(), Counter(), Counter()
for days in range(365):
    positions = [one.position() for one in puzzles.of_day(puzzles.FIRST_DAY + timedelta(days))]
    day = [master.advise(view_in(one, one.in_progress, 0)) for one in positions]
    assert all(map(is_clear, day))
    reasons.update(reason_for(advice).name for advice in day)
    by_place.update(place for place, advice in enumerate(day) if advice.best == DRAW)
    for name, buys in players.items():
        answers = [buys(advice.view) == (advice.best == DRAW) for advice in day]
        right[name] += sum(answers)
        perfect[name] += all(answers)
print(
    "Share whose answer is to take a tile, by place:",
    [round(by_place[n] / 365, 2) for n in range(8)],
)
for name in players:
    print(f"{name}: {right[name] / reasons.total():.1%} right, {perfect[name]} perfect days")
print(dict(reasons))
