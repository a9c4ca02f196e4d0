from random import Random

import pytest
from hypothesis import given

from twentyone_qt.engine import Rules, Tile, events
from twentyone_qt.engine.actions import DRAW, STAND, IllegalAction, parse_action
from twentyone_qt.engine.hiding import (
    drawing_order,
    frame_of,
    rearranged,
    uncovered_frames,
    view_of,
)
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.engine.view import ONLOOKER, Status
from twentyone_qt.roster import choose

from helpers import any_rules, any_seats, any_seed, match_with, play, random_play, redeal, tiles


def test_banker_wins_a_tie():
    assert play("4-6 4-5 5-5 3-6", "stand, draw, stand").outcome.net == (+2, -2)


def test_tiles_are_dealt_in_two_laps_from_the_seat_after_the_bankers():
    hands = play("0-1 0-2 0-3 0-4", players="human " * 3).hands
    assert [list(hand.hidden) for hand in hands] == [[], tiles("0-1 0-3"), tiles("0-2 0-4")]


def test_nothing_stands_automatically_at_21():
    assert [str(action) for action in play("5-5 5-6").legal_actions] == ["draw", "stand"]


def test_a_busting_purchase_is_turned_up_and_paid_at_once():
    state = play("5-5 0-1 4-5 0-2 6-6", "draw", players="human " * 3)
    hand = view_of(state, ONLOOKER).hands[1]
    assert hand.shown == (Tile(6, 6),)
    assert hand.hidden == (None, None)
    assert hand.status is Status.BUST
    assert state.chips == (503, 497, 498)


def test_show_busts_turns_the_whole_hand_up():
    state = play("5-5 0-1 4-5 0-2 6-6", "draw", "human " * 3, rules=Rules(show_busts=True))
    assert view_of(state, ONLOOKER).hands[1].seen_whole


def test_a_bust_on_the_deal_stays_secret_until_that_players_turn():
    before = play("0-1 6-6 0-2 5-6", players="human " * 3)
    assert view_of(before, 1).hands[2].status is Status.IN_PLAY
    after = play("0-1 6-6 0-2 5-6", "stand", players="human " * 3)
    assert after.hands[2].status is Status.BUST
    assert after.turn == 0


def test_with_nine_tiles_only_standing_is_legal():
    shows = "0-0 0-1 0-2 1-1 2-2 0-3 1-2"
    actions = ",".join(f"draw, show {tile}" for tile in shows.split())
    assert play(f"{shows} 3-3 0-4", actions, rules=PAGAT).legal_actions == (STAND,)


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ("", "show 0-1", "only after a purchase"),
        ("draw", "stand", "must be turned up first"),
        ("draw", "draw", "must be turned up first"),
        ("draw", "show 6-6", "6-6 is not one of the three"),
        ("stand", "show 0-3", "only after a purchase"),
        ("stand, stand", "draw", "the round is over"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(before, action, reason):
    match = match_with("0-1 0-2 0-3", before)
    with pytest.raises(IllegalAction, match=reason):
        match.apply(parse_action(action))
    assert match.rounds == match_with("0-1 0-2 0-3", before).rounds


def test_the_others_cannot_tell_whether_the_tile_shown_was_just_bought():
    def story(first_tiles):
        return [frame_of(step, 0) for step in steps_of(play(first_tiles, "draw, show 1-2"))]

    assert story("1-2 1-3 1-4") == story("1-3 1-4 1-2")


def test_a_round_in_progress_is_never_uncovered():
    with pytest.raises(ValueError, match="finished"):
        uncovered_frames(play("0-1 0-2"))
    with pytest.raises(ValueError, match="finished"):
        drawing_order(play("0-1 0-2"))


def test_a_new_tile_is_told_to_its_owner_and_to_the_others_only_if_it_busts():
    steps = steps_of(play("1-2 2-3 3-4 5-6", "draw, show 1-2, draw"))
    taken = [step for step in steps if isinstance(step.event, events.Dealt | events.Bought)]
    assert [frame_of(step, 1).event.tile for step in taken] == tiles("1-2 2-3 3-4 5-6")
    assert [frame_of(step, 0).event.tile for step in taken] == [None, None, None, Tile(5, 6)]


def test_what_each_seat_can_count_once_the_banker_has_drawn():
    state = play("1-2 2-3 3-4 5-6", "draw, show 1-2, stand", tile_price=5)
    banker, player = view_of(state, 0), view_of(state, 1)
    assert set(TILES) - set(banker.unseen) == set(tiles("1-2 5-6"))
    assert set(TILES) - set(player.unseen) == set(tiles("1-2 2-3 3-4 5-6"))
    assert (banker.shows_hidden_tiles, player.shows_hidden_tiles) == (False, True)
    assert [hand.seen_whole for hand in banker.hands] == [True, False]
    assert (player.chips, player.chips_with_wagers) == ((500, 485), [500, 500])


def test_a_finished_round_is_uncovered_from_its_deal_to_its_settlement():
    finished = play("5-5 4-6 6-6", "stand, stand", tile_price=5)
    frames = uncovered_frames(finished)
    assert [(event, view.turn, view.chips) for event, view in frames] == [
        (events.RoundBegan(1, 0), None, (500, 500)),
        (events.Dealt(1, Tile(5, 5)), None, (500, 500 - 5)),
        (events.Dealt(1, Tile(4, 6)), None, (500, 500 - 2 * 5)),
        (events.TurnBegan(1), 1, (500, 490)),
        (events.Stood(1), 1, (500, 490)),
        (events.TurnBegan(0), 0, (500, 490)),
        (events.BankerDrew(0, Tile(6, 6)), 0, (500, 490)),
        (events.Stood(0), 0, (500, 490)),
        (events.TurnedUp(1, (Tile(5, 5), Tile(4, 6))), None, (500, 490)),
        (events.Judged(1, Verdict.HIGHER, 2 * 5 * 4), None, (500 - 2 * 5 * 4, 500 + 2 * 5 * 4)),
        (events.Settled(finished.outcome), None, (500 - 2 * 5 * 4, 500 + 2 * 5 * 4)),
    ]
    assert list(frames[2].view.hands[1].hidden) == tiles("5-5 4-6")
    assert [view.hands[1].status for _, view in frames[-2:]] == [Status.STOOD] * 2
    assert [hand.seen_whole for hand in frames[2].view.hands] == [False, True]


def test_the_showdown_turns_up_and_pays_one_hand_at_a_time():
    """Ana stands on 12. Bo has 20, Cy was dealt bust and has paid already, and Di has 5."""
    state = play("5-5 6-6 1-1 4-6 5-6 1-2 0-5", "stand, stand, stand", "human " * 4, tile_price=5)
    showdown = [frame_of(step, ONLOOKER) for step in steps_of(state)][-7:-1]
    assert [type(event) for event, _ in showdown[::2]] == [events.TurnedUp] * 3
    assert [(event, view.chips) for event, view in showdown[1::2]] == [
        (events.Judged(1, Verdict.HIGHER, 2 * 5 * 4), (510 - 40, 540, 490, 490)),
        (events.Judged(2, Verdict.BUST, -2 * 5), (470, 540, 490, 490)),
        (events.Judged(3, Verdict.LOWER, -2 * 5), (470 + 10, 540, 490, 490)),
    ]
    first, view = showdown[1]
    assert [view.verdict_on(seat) for seat in range(4)] == [None, first, None, None]
    assert view.outcome is None
    assert view.hands[3].seen == ()


@given(any_seats, any_rules, any_seed)
def test_a_view_gives_the_balances_that_its_round_began_with(seats, rules, seed):
    before = [500] * seats
    for match, steps in random_play(seats, rules, seed):
        for _, state in steps:
            assert view_of(state, ONLOOKER).opening_chips == before
        before = list(match.chips)


@pytest.mark.parametrize("rules", [Rules(), Rules(show_busts=True)])
@pytest.mark.parametrize(
    ("first_tiles", "actions", "busting"),
    [
        ("1-2 2-3 3-4 5-6", "draw, show 1-2, draw", [None, Tile(5, 6)]),
        ("1-2 2-3 3-4 6-6 5-6", "draw, show 1-2, stand, draw", [Tile(5, 6), None]),
        ("6-6 5-6", "", [None, None]),
    ],
)
def test_the_tile_that_bust_a_hand(first_tiles, actions, busting, rules):
    view = view_of(play(first_tiles, actions, rules=rules), ONLOOKER)
    assert [view.busting_tile(seat) for seat in (0, 1)] == busting


def test_rearranging_moves_only_the_viewers_hidden_tiles_and_their_keys():
    state, order = play("1-2 2-3 3-4", "draw"), TILES[::-1]
    view = view_of(state, 1)
    moved = rearranged(view, order)
    assert list(moved.own.hidden) == [show.tile for show in moved.legal] == tiles("3-4 2-3 1-2")
    assert rearranged(moved, TILES) == view
    for other in (view_of(state, 0), view_of(state, ONLOOKER)):
        assert rearranged(other, order) == other
    assert rearranged(view_of(play("1-2 2-3"), 1), order).legal == (DRAW, STAND)


def test_the_drawing_order_says_who_took_each_tile():
    order = drawing_order(play("5-5 4-6 6-6 1-2", "stand, stand"))
    assert order[:4] == list(zip(tiles("5-5 4-6 6-6 1-2"), [1, 1, 0, None], strict=True))


@pytest.mark.parametrize(
    ("first_tiles", "reason"),
    [("1-2 1-2", "29 tiles instead of 28"), ("0-0 0-1 7", "'7' is not a tile")],
)
def test_a_boneyard_is_made_of_28_tiles(first_tiles, reason):
    with pytest.raises(ValueError, match=reason):
        play(first_tiles)


def test_a_boneyard_with_a_tile_twice_is_refused_by_name():
    with pytest.raises(ValueError, match="repeats 1-2 and lacks 6-6"):
        match_with("6-6 5-6").next_round([*TILES[:-1], Tile(1, 2)])


def test_an_unknown_action_is_quoted():
    with pytest.raises(ValueError, match="'hit' is not an action"):
        parse_action("hit")


def test_a_match_can_be_cut_short_and_made_longer():
    match = match_with("0-1 0-2").cut_short()
    assert match.setup.rounds == 2
    assert match.one_more_rotation().setup.rounds == 4


@given(any_seats, any_rules, any_seed)
def test_chips_are_conserved_and_no_tile_is_in_two_places(seats, rules, seed):
    for _, steps in random_play(seats, rules, seed):
        for _, state in steps:
            assert sum(state.chips) + sum(hand.wager for hand in state.hands) == 500 * seats
            held = [tile for hand in state.hands for tile in hand.tiles]
            assert sorted(held + list(state.boneyard[state.drawn :])) == list(TILES)


@given(any_seats, any_rules, any_seed)
def test_the_verdicts_add_up_to_the_outcome(seats, rules, seed):
    *_, (match, _) = random_play(seats, rules, seed)
    chips = [500] * seats
    for played in match.rounds:
        _, verdicts, net = played.outcome
        assert played.judged == tuple(events.Judged(s, verdicts[s], net[s]) for s in played.players)
        chips = [before + gain for before, gain in zip(chips, net, strict=True)]
        assert list(played.chips) == chips


@given(any_seats, any_rules, any_seed)
def test_a_round_can_be_retraced_at_any_decision(seats, rules, seed):
    for match, steps in random_play(seats, rules, seed):
        assert steps_of(match.rounds[-1])[-len(steps) :] == list(steps)


@given(any_seats, any_rules, any_seed)
def test_redealing_what_a_seat_cannot_see_changes_nothing_for_it(seats, rules, seed):
    rng, compared = Random(seed), 0
    for match, _ in random_play(seats, rules, seed):
        if not (state := match.in_progress):
            continue
        viewer = rng.choice([state.turn, ONLOOKER, rng.randrange(seats)])
        twin = redeal(state, viewer, rng)
        view = view_of(state, viewer)
        assert view_of(twin, viewer) == view
        if viewer == state.turn:
            for level in ("beginner", "regular"):
                assert choose(level, view, Random(1)) == choose(
                    level, view_of(twin, viewer), Random(1)
                )
        # A redeal can bust a hand that was not bust, and then the public story differs too.
        try:
            retold = steps_of(twin)
        except IllegalAction:
            continue
        if busts(retold) == busts(steps_of(state)):
            compared += 1
            assert [frame_of(s, viewer) for s in retold] == [
                frame_of(s, viewer) for s in steps_of(state)
            ]
    assert compared


def busts(steps):
    return [n for n, step in enumerate(steps) if isinstance(step.event, events.Busted)]
