"""One seat of a level among seats of the level below, as `twentyone simulate` plays them."""

from twentyone_qt.analysis.arena import Score, rotations
from twentyone_qt.engine.rules import PRESETS

MASTERS_ROTATIONS = {
    "standard": {2: 200_000, 3: 8000, 4: 5000, 5: 4000},
    "pagat": {2: 2000, 3: 1500, 4: 1200, 5: 1000},
}
REGULARS_ROTATIONS = 20_000


def edge(level, others, seats, rules, count):
    score = Score(0)
    for rotation in rotations([level, *[others] * (seats - 1)], count, PRESETS[rules], "strength"):
        score.add(rotation)
    return f"{score.overall.value:+.2f} ± {score.overall.ci95:.2f}"


print("| Rules | Seats | Master among Regulars | Rotations | Regular among Beginners |")
print("|---|---|---|---|---|")
for rules, counts in MASTERS_ROTATIONS.items():
    for seats, count in counts.items():
        master = edge("master", "regular", seats, rules, count)
        regular = edge("regular", "beginner", seats, rules, REGULARS_ROTATIONS)
        print(f"| {rules.title()} | {seats} | {master} | {count:,} | {regular} |", flush=True)
