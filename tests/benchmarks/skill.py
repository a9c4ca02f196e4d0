"""The measure of skill under each aim: at a table of the three levels, and in duels."""

from random import Random

from twentyone_qt.analysis.arena import Mean, play_match
from twentyone_qt.analysis.review import review
from twentyone_qt.analysis.skill import Band, DecisionTotals, ratings
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import AIMS, Seat, Setup
from twentyone_qt.model.background import completed

LEVELS = ("master", "regular", "beginner")
MATCHES = 200


def reviewed(levels, aim, number):
    setup = Setup(tuple(Seat(level, level) for level in levels), aim=aim)
    match = play_match(Match.begin(setup, f"skill {number}"), Random(number))
    return match.chips, completed(review(match))


def report(level, own):
    line = ratings([DecisionTotals(len(one.real), one.given_away, one.at_stake) for one in own])
    rate = sum(one.given_away for one in own) / sum(one.at_stake for one in own)
    bands = (f"{band} {sum(one.band == band for one in own) / len(own):.0%}" for band in Band)
    luck = Mean()
    for one in own:
        luck.add(one.luck)
    print(
        f"  {level}: {sum(len(one.real) for one in own) / len(own):.1f} real decisions a match, "
        f"error rate {rate:.2%}, settled ratings {min(line)} to {max(line)}, "
        f"{sum(len(one.clear_mistakes) for one in own) / len(own):.2f} clear mistakes, "
        f"luck {luck.value:+.1f} ± {luck.ci95:.1f}; matches: {', '.join(bands)}",
        flush=True,
    )


for aim in AIMS:
    matches = [reviewed(LEVELS, aim, number) for number in range(MATCHES)]
    by_chips = sum(chips[1] > chips[2] for chips, _ in matches)
    by_skill = sum((seats[1].error_rate or 0) < (seats[2].error_rate or 0) for _, seats in matches)
    print(f"Aim {aim}. Regular above Beginner: by chips {by_chips}, by error rate {by_skill}")
    for seat, level in enumerate(LEVELS):
        report(level, [seats[seat] for _, seats in matches])
    duels = (reviewed(LEVELS[:2], aim, number) for number in range(MATCHES))
    report("regular, in duels", [seats[1] for _, seats in duels])
