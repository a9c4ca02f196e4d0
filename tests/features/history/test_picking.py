"""Which match History's buttons act on."""

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.screens.commands import Command

from helpers import named
from records import finished_match, summaries


def test_the_picked_match_stays_picked_after_a_replay_and_delete_names_it(open_window):
    game = open_window()
    ana, bo, cy = (person.seat for person in named("Ana", "Bo", "Cy"))
    game.open_match.add(finished_match(ana, bo, id="older"))
    game.open_match.add(finished_match(ana, cy, id="newer"))
    card = game.filled(Command.HISTORY)
    card.list.setCurrentIndex(card.table.index(1, 0))
    card.replay.click()
    game.press("esc")
    game.card.delete.click()
    question = game.dialog(ConfirmationDialog)
    assert "Bo" in question.text.text()
    assert "Cy" not in question.text.text()
    question.accept()
    assert [one.id for one in summaries(game.data)] == ["newer"]
