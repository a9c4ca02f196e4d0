from PySide6.QtWidgets import QDialog, QLabel

from twentyone_qt.analysis.review import review
from twentyone_qt.art.theme import MIDNIGHT
from twentyone_qt.dialogs.about import AboutDialog
from twentyone_qt.dialogs.help import HelpDialog
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.features.lobby.big_button import BigButton
from twentyone_qt.model.background import completed
from twentyone_qt.screens.commands import Command

from helpers import match_with


def test_the_first_start_offers_the_ways_to_play(open_window):
    buttons = open_window().card.findChildren(BigButton)
    assert [b.accessibleName() for b in buttons] == [
        "The tour",
        "Play the computer",
        "Pass and play",
        "Puzzles",
    ]


def test_the_guided_game_from_start_to_end(open_window):
    game = open_window(pick_turn_up="always")
    game.menu(Command.LEARN)
    game.wait()
    model, titles = game.model, []
    for key in ("enter", "b", "1", "b", "3", "s", "enter", "b", "s", "enter"):
        titles.append(game.table.note.words[0])
        game.press(*{"b": "s", "s": "b"}.get(key, "bs"))  # Any other move does nothing.
        assert game.table.note.words[0] == titles[-1]
        game.press(key)
    assert len(set(titles)) == 10
    game.press("b", "s")
    assert game.table.note.words[0] == "Not sure? Ask"
    assert game.consult("h").startswith("I’d buy.")
    game.press("s", "b")
    assert game.table.note.words[0] == "Bust"
    game.press("enter", "enter")
    totals = [played.outcome.totals for played in model.match.rounds]
    assert totals == [(20, 18), (20, 19), (None, 0), (0, None)]
    assert model.match.chips == (566, 434)
    assert "Twenty-One" in game.card_text
    lesson, _ = completed(review(model.match))
    assert not [one for one in lesson.mistakes if one.action in (DRAW, STAND)]


def test_the_guided_game_can_be_skipped(open_window):
    game = open_window()
    game.menu(Command.LEARN)
    game.wait()
    game.press("enter", "esc")
    assert "Twenty-One" in game.card_text


def test_a_first_time_banker_is_told_that_the_bank_loses(open_window):
    match = match_with("1-1 1-2 5-5", "stand", "human regular")
    assert "The bank usually loses" in open_window(match).prompt


def test_the_help_follows_the_rules_and_price_in_force(open_window):
    game = open_window(match_with("1-1 1-2", rules=PAGAT, tile_price=7))
    game.tap("f1")
    text = game.dialog(HelpDialog).text.toPlainText()
    assert all(words in text for words in ("7 chips a tile", "Pagat", "567", "half of them"))
    assert Command.FULL_SCREEN.key_name in text


def test_the_strategy_fits_on_one_screen_of_the_help(open_window):
    game = open_window()
    game.tap("f1")
    dialog = game.dialog(HelpDialog)
    dialog.page.buttons[1].click()
    dialog.grab()
    assert "stand on 18" in dialog.strategy.toPlainText()
    assert dialog.strategy.isVisible()
    assert dialog.strategy.verticalScrollBar().maximum() == 0


def test_about_gives_credit_and_says_that_the_money_is_play_money(open_window):
    dialog = AboutDialog(open_window().window)
    text = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert all(words in text for words in ("domino-play.com", "pagat.com", "Qt", "play money"))


def test_every_dialog_fits_a_small_screen_and_wears_the_tables_theme(open_window):
    game = open_window(
        match_with("1-1 1-2", "", "human " * 5, tile_price=1_000_000), theme="midnight"
    )
    for menu in game.window.menuBar().actions():
        for action in menu.menu().actions():
            if action.text().replace("&", "").startswith(("How", "About", "Preferences")):
                action.trigger()
    game.settings.set_last_setup(game.match.setup)
    game.menu(Command.NEW_MATCH)
    for command in (Command.PLAYERS, Command.STAKES):
        game.menu(command)
    dialogs = game.window.findChildren(QDialog)
    assert len(dialogs) == 5
    for dialog in dialogs:
        assert dialog.width() <= 1024
        assert dialog.height() <= 600
        assert dialog.grab().toImage().pixelColor(2, 2).name() == MIDNIGHT.panel


def test_a_dialogs_text_grows_with_the_window(open_window):
    def size_of_text(window_size):
        game = open_window(size=window_size)
        game.menu(Command.ABOUT)
        return game.dialog(AboutDialog).findChildren(QLabel)[-1].fontInfo().pixelSize()

    assert size_of_text((1920, 1080)) > 1.5 * size_of_text((1024, 600))
