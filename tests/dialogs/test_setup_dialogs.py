import pytest

from twentyone_qt.dialogs.common import Button
from twentyone_qt.dialogs.new_match import NewMatchDialog, against_the_computer
from twentyone_qt.dialogs.opponents import OpponentsDialog
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.rules import PAGAT, Rules


@pytest.fixture
def summary(qapp):
    dialog = NewMatchDialog(against_the_computer())
    dialog.show()
    yield dialog
    dialog.close()


def can_accept(dialog):
    return dialog.buttons.button(Button.Ok).isEnabled()


def test_the_three_dialogs_change_the_summary(summary):
    summary.players_button.click()
    players = summary.findChild(PlayersDialog)
    players.count.setCurrentIndex(3)
    players.rows[1].kind.setCurrentIndex(0)
    players.rows[4].name.edit.setText(" 安娜 ")
    players.accept()
    summary.opponents_button.click()
    opponents = summary.findChild(OpponentsDialog)
    opponents.levels[3].setCurrentIndex(0)
    opponents.accept()
    summary.stakes_button.click()
    stakes = summary.findChild(StakesDialog)
    stakes.price.edit.setText("1,000")
    stakes.accept()
    assert [(seat.name, seat.player) for seat in summary.setup.seats] == [
        ("Player 1", "human"),
        ("Player 2", "human"),
        ("Ebony", "regular"),
        ("Pip", "beginner"),
        ("安娜", "regular"),
    ]
    assert summary.setup.tile_price == 1000


def test_cancel_changes_nothing(summary):
    summary.stakes_button.click()
    stakes = summary.findChild(StakesDialog)
    stakes.price.edit.setText("9")
    stakes.reject()
    assert summary.setup == against_the_computer()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("  ", "Type a name."),
        ("\u200b", "Type a name."),
        ("x" * 25, "Use 24 characters or fewer."),
        ("YOU", "Another seat has this name."),
        ("a\tb", "Use printable characters only."),
        ("😀" * 24, ""),
        ("<b>Al & Jo</b>", ""),
    ],
)
def test_a_bad_name_gets_a_message_beside_it(summary, name, message):
    dialog = PlayersDialog(summary.setup.seats, summary)
    dialog.rows[1].name.edit.setText(name)
    assert dialog.rows[1].name.message.text() == message
    assert can_accept(dialog) == (not message)


@pytest.mark.parametrize("typed", ["", "0", "-1", "1.5", "ten", "1000001", "9" * 30])
def test_a_bad_price_gets_a_message_beside_it(summary, typed):
    dialog = StakesDialog(summary.setup, summary)
    dialog.price.edit.setText(typed)
    assert dialog.price.message.text() == "Enter a whole number from 1 to 1,000,000."
    assert not can_accept(dialog)


def test_the_pay_table_and_the_rounds_follow_the_fields(summary):
    dialog = StakesDialog(summary.setup, summary)

    def rung(tiles):
        return [cell.text() for cell in dialog.pay_cells[tiles - 1]]

    dialog.price.edit.setText("5")
    dialog.rotations.edit.setText("4")
    assert (rung(3), rung(9)) == (["3", "15", "135"], ["9", "45", "always bust"])
    assert "12 rounds" in dialog.rounds.text()
    dialog.preset.setCurrentIndex(1)
    dialog.preset.activated.emit(1)
    dialog.currency.setCurrentIndex(1)
    assert (dialog.setup.rules, rung(9)) == (PAGAT, ["9", "$45", "$405"])


def test_a_single_house_rule_is_neither_preset(summary):
    dialog = StakesDialog(summary.setup, summary)
    dialog.house_rules["show_busts"].click()
    assert (dialog.setup.rules, dialog.preset.currentIndex()) == (Rules(show_busts=True), -1)
