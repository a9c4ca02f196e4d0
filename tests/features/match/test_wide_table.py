"""The match and its review follow the right seat and round, at a table of three."""

from scripted import ANA, BO, CY, CY_WINS, calls_to, face_of, scripted

from twentyone_qt.features.match import hand_off_card
from twentyone_qt.features.match import screen as match_screen
from twentyone_qt.features.review import screen as review_screen
from twentyone_qt.roster import OPPONENTS
from twentyone_qt.screens.commands import Command

from helpers import then, tiles

COMPUTERS = {one.name: one.seat for one in OPPONENTS}


def test_the_boneyard_the_replay_and_the_hand_off_are_of_the_latest_round(open_window, monkeypatch):
    game = open_window(match := scripted(*CY_WINS, "four lose", rotations=2))
    shown, sheet = [], match_screen.BoneyardSheet
    monkeypatch.setattr(
        match_screen, "BoneyardSheet", lambda *parts: shown.append(parts[1:]) or sheet(*parts)
    )
    game.menu(Command.BONEYARD)
    assert shown == [(match.rounds[3], ("Ana", "Bo", "Cy"))]
    game.press("esc")
    game.menu(Command.REPLAY)
    assert game.table.view.number == 4

    game.open_match.open(then(match, "1-1 1-2"))
    game.wait()
    assert "Pass to Cy" in game.card_text
    assert game.card.button.text() == "I’m Cy"
    assert calls_to(hand_off_card, "paint_face", game.card.grab)[0][1] == face_of(CY)
    assert not game.actions.is_available(Command.BONEYARD)
    assert not game.actions.is_available(Command.REVIEW)
    game.press("take")
    assert game.log.endswith("Cy’s tiles were uncovered.")


def test_a_habit_is_known_once_anybody_at_the_table_has_met_it(open_window):
    game = open_window()
    rusty, bones, pip = (COMPUTERS[name] for name in ("Rusty", "Bones", "Pip"))
    game.open_match.add(scripted(*CY_WINS, seats=(BO.seat, rusty, CY.seat)))
    game.open_match.add(scripted(*CY_WINS, seats=(CY.seat, bones, pip)))
    game.open_match.add(scripted(CY_WINS[0], seats=(ANA.seat, pip, bones)))
    game.open_match.open(then(scripted(seats=(pip, ANA.seat, bones, BO.seat, rusty)), "1-1 1-2"))
    game.wait()
    known = [seat.words.habit for seat in game.table.seats]
    assert "draws to 20" in known[4]
    assert "buys nothing" not in known[2]


def test_a_review_pictures_the_first_three_mistakes_of_the_seat_that_was_picked(
    open_window, monkeypatch
):
    """Cy stands on 5 or 8 as a player, and on 12 at the bank."""
    pictured, picture = [], review_screen.hand_picture
    monkeypatch.setattr(
        review_screen,
        "hand_picture",
        lambda hand, *how: pictured.append(set(hand)) or picture(hand, *how),
    )
    seats = ANA.seat, COMPUTERS["Duchess"], CY.seat
    rounds = "lose lose", "lose two", "two two", "two lose"
    game = open_window()
    game.session.router.show_old_result(scripted(*rounds, seats=seats, rotations=2).stop())
    game.menu(Command.REVIEW)
    [_, cy] = game.card.body.parentWidget().findChildren(review_screen.Button)[-2:]
    assert cy.text() == "Cy"
    cy.click()
    game.qtbot.waitUntil(lambda: "4 clear mistakes" in game.card_text, timeout=30_000)
    verdict = game.card.verdict
    assert verdict.subject == "Cy"
    assert [caption for _, caption in verdict.pictures] == [
        "Round 1: Buying was better.",
        "Round 2: Buying was better.",
        "Round 3: Drawing was better.",
    ]
    assert pictured == [set(tiles(hand)) for hand in ("2-2 1-3", "1-1 1-2", "6-6")]
