"""Tonight's table."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from scripted import ANA, BO, CY, CY_WINS, DI, PEOPLE, scripted

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.standings import Debt
from twentyone_qt.features.evening import new_matches
from twentyone_qt.features.evening.records import evening_of, group_wins, tonights_match
from twentyone_qt.model import clock
from twentyone_qt.storage import catalogue, match_file, registry
from twentyone_qt.storage.summary import summary_of

from helpers import NAMES, match_with, setup_for
from records import read_matches, summaries

GUESTS = (*NAMES, "Flo", "Gus")


def table(evening):
    return {one.seat.name: (one.wins, one.net) for one in evening.players}


def paid(*, minute=0, evening="tonight", **stakes):
    """Bo wins on two tiles, and the match is stopped."""
    match = match_with("5-5 4-6 6-6", "stand, stand", **stakes).stop()
    started = datetime(2026, 12, 30, 20, minute, tzinfo=UTC)
    return replace(match, evening=evening, started=started)


def test_only_the_evenings_own_matches_count_and_each_once(open_data):
    data, first, second = open_data(), paid(tile_price=5), paid(tile_price=2, minute=1)
    copy = replace(match_with("1-1 1-2", tile_price=5), id=first.id, evening="tonight")
    for match in (first, copy, second, paid(evening="another"), paid(currency="$")):
        data.open_match.add(match)
    shutil.copy(data.history.folder / summaries(data)[1].file, data.history.folder / "again.t21")
    evening = evening_of(read_matches(data), summary_of(second))
    assert table(evening) == {"Bo": (0, 40 + 16), "Ana": (0, -40 - 16)}


def test_what_was_owed_from_earlier_matches_counts_once(open_data):
    """An earlier release wrote the running total into each match. Bo wins 8 tile prices a match."""
    data = open_data()
    for minute, carried in enumerate([(), (7, -7), (7 - 16, -7 + 16)]):
        data.open_match.add(last := replace(paid(tile_price=2, minute=minute), carried=carried))
    players = evening_of(data, summary_of(last)).players
    assert [(one.seat.name, one.opening, one.net) for one in players] == [
        ("Bo", -7, -7 + 3 * 16),
        ("Ana", 7, 7 - 3 * 16),
    ]


def test_people_pay_each_other_only_for_money_and_with_no_computer(open_data):
    data = open_data()

    def payments(**stakes):
        return evening_of(data, summary_of(paid(tile_price=5, **stakes))).payments

    assert payments(currency="€") == [Debt(1, 0, 40)]
    assert payments() is None
    assert payments(currency="€", players="human master") is None


def play(match, rng):
    """Play with random moves and hand-overs, and now and then stop or cut it short."""
    while not match.finished:
        roll = rng.random()
        if roll < 0.02:
            match = match.stop()
        elif roll < 0.04:
            match = match.cut_short()
        elif roll < 0.08:
            match = match.hand_over(
                rng.choice(match.setup.human_seats), rng.choice([None, "regular"])
            )
        elif match.in_progress:
            match, _ = match.apply(rng.choice(match.in_progress.legal_actions))
        else:
            match, _ = match.next_round()
    return match


def change_chairs(plan, rng, *, with_computers):
    for chair in rng.sample(range(5), 2):
        plan.chairs[chair] = None
        if with_computers and rng.random() < 0.3:
            plan.seat_computer(chair, "regular")
    while plan.people_seated < 2 or (None in plan.chairs and rng.random() < 0.4):
        seated = [seat.name for seat in plan.seats]
        free = (n for n, seat in enumerate(plan.chairs) if not seat or seat.player != "human")
        plan.seat_by_name(next(free), rng.choice([one for one in GUESTS if one not in seated]))


def count_by_hand(match, nets, wins):
    """From the verdict on each hand, and not from the balances."""
    names, seats = match.setup.names, len(match.setup.seats)
    own, first = Counter(dict.fromkeys(names, 0)), []
    for played in match.rounds:
        for judged in played.judged if played.outcome else ():
            own[names[judged.seat]] += judged.net
            own[names[played.banker]] -= judged.net
        if played.outcome and played.number % seats == 0:
            first = [name for name in names if own[name] == max(own.values())]
    nets.update(own)
    wins.update(first)


@pytest.mark.parametrize("seed", range(30))
def test_a_random_evening_equals_its_opening_balance_plus_its_matches(open_data, seed):
    rng, data = Random(seed), open_data()
    price, currency = rng.choice([2, 5, 25]), rng.choice([None, "$", "p"])
    with_computers, opening = seed % 3 == 0, rng.choice([(), (7 * price, -3 * price, -4 * price)])
    setup = setup_for("human " * 3, tile_price=price, currency=currency, rotations=2)
    match = replace(Match.begin(setup), carried=opening)  # As a release with no evenings left it.
    nets, wins = Counter(dict(zip(NAMES, opening, strict=False))), Counter()
    for number in range(4):
        started = datetime(2026, 12, 30, 20, tzinfo=UTC) + timedelta(minutes=number)
        match = replace(match, deal=f"{seed} {number}", started=started, first_banker=0)
        data.open_match.hold(match)
        match = play(match, rng)
        data.open_match.save(match)
        count_by_hand(match, nets, wins)
        if rng.random() < 0.4:
            match, data = match_file.read(data.open_match.path), open_data()
        evening = evening_of(data, summary_of(match))
        assert table(evening) == {name: (wins[name], net) for name, net in nets.items()}
        left = [player.net for player in evening.players]
        assert sum(left) == 0
        assert (evening.payments is not None) == bool(currency and nets.keys() <= set(GUESTS))
        if evening.payments is not None:
            for debtor, creditor, amount in evening.payments:
                left[debtor] += amount
                left[creditor] -= amount
            assert not any(left)
        plan = new_matches.next_plan(data, match)
        change_chairs(plan, rng, with_computers=with_computers)
        new_matches.start(data, plan)
        match = data.open_match.match
        assert "carried" not in json.loads(match_file.encode(match))


def test_a_computer_and_a_person_of_one_name_are_two_players(open_data):
    data = open_data()
    data.open_match.add(paid(tile_price=5))
    second = paid(tile_price=2, minute=1, players="human regular")
    players = evening_of(data, summary_of(second)).players
    assert [(one.seat.name, one.seat.player, one.net) for one in players] == [
        ("Bo", "human", 40),
        ("Bo", "regular", 16),
        ("Ana", "human", -56),
    ]


def record(db, *rounds, evening=None, **table):
    match = replace(scripted(*rounds, **table), evening=evening)
    catalogue.take_in(db, summary := summary_of(match, match.id))
    return summary


def test_tonights_match_is_the_latest_if_it_is_recent_finished_and_shared(open_data, monkeypatch):
    data, alone = open_data(), (ANA.seat, Seat("Pip", "beginner"))
    monkeypatch.setattr(clock, "time", datetime(2026, 3, 5, 13, tzinfo=UTC).timestamp)
    assert tonights_match(data) is None
    record(data.db, *CY_WINS, day=4)
    assert tonights_match(data) is None
    pair = record(data.db, "two", "lose", seats=(ANA.seat, BO.seat), day=5, evening="tonight")
    record(data.db, *CY_WINS, day=3)
    assert tonights_match(data) == pair
    record(data.db, "two", "lose", seats=alone, day=5)
    assert tonights_match(data) is None
    stayed_on = record(data.db, "two", "lose", seats=alone, day=5, evening="tonight")
    assert tonights_match(data) == stayed_on
    record(data.db, *CY_WINS[:2], day=5, evening="tonight")
    assert tonights_match(data) is None


def test_a_group_has_wins_only_if_everybody_in_it_is_known(people_db):
    for evening in ("before", "tonight"):
        record(people_db, *CY_WINS, evening=evening)
    seats = CY.seat, Seat("Pip", "beginner"), Seat("ana"), BO.seat
    assert group_wins(people_db, PEOPLE, Setup(seats)) == {0: 2, 2: 0, 3: 0}
    assert group_wins(people_db, PEOPLE, Setup(seats), "tonight") == {0: 1, 2: 0, 3: 0}
    assert group_wins(people_db, PEOPLE, Setup((*seats, Seat("Flo")))) == {}


def test_an_evening_follows_a_merge_and_a_new_name(open_data):
    data = open_data()
    record(data.db, *CY_WINS, evening="tonight")
    last = record(data.db, "two", "lose", seats=(ANA.seat, DI.seat), day=2, evening="tonight")
    registry.merge(data.db, DI.id, BO.id)
    registry.save(data.db, [CY.changed("Cyril", CY.colour, CY.emblem)])
    assert list(table(evening_of(data, last)).items()) == [
        ("Cyril", (1, 195)),
        ("Bo", (1, -100 + 50)),
        ("Ana", (0, -95 - 50)),
    ]
