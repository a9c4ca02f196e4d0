"""Each control of a dialog shows, and gives back, its own value."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget
from scripted import ANA, BO, CY, PEOPLE, scripted

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.dialogs.file_dialogs import FileDialogs, FileType
from twentyone_qt.dialogs.help import HelpDialog
from twentyone_qt.dialogs.house_rules import HouseRulesDialog
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.pick_person import ChangePlayerDialog
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.preferences import PreferencesDialog
from twentyone_qt.engine.rules import Rules
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Preferences, Settings

pytestmark = pytest.mark.usefixtures("loose_widgets")


@pytest.fixture
def window(loose_widgets):
    return QWidget()


def test_each_preference_is_kept_until_its_own_control_is_changed():
    wanted = Preferences("midnight", "slow", False, 35, "never", True, True, "de")
    dialog = PreferencesDialog(wanted)
    assert dialog.preferences == wanted
    for change, fields in (
        (dialog.table.buttons["light"].click, {"theme": "light"}),
        (dialog.speed.buttons["fast"].click, {"speed": "fast"}),
        (dialog.pick_turn_up.buttons["always"].click, {"pick_turn_up": "always"}),
        (dialog.warn.click, {"warn": False}),
        (lambda: dialog.language.setCurrentIndex(0), {"language": "system"}),
        (lambda: dialog.volume.setValue(20), {"volume": 20, "sound": True}),
    ):
        change()
        wanted = replace(wanted, **fields)
        assert dialog.preferences == wanted
    assert PreferencesDialog(wanted).preferences == wanted
    for options, labels in (
        (dialog.speed, {"slow": "Slow", "fast": "Fast", "instant": "No animation"}),
        (dialog.pick_turn_up, {"always": "Always", "never": "Never"}),
        (dialog.table, {"midnight": "Midnight", "light": "Daylight", "contrast": "High contrast"}),
    ):
        assert {value: options.buttons[value].text() for value in labels} == labels


def test_a_house_rule_ticks_its_own_box_and_changes_its_own_sentence_of_the_help():
    sentences = {
        "one price times": (Rules(payout="price"), "one tile’s price"),
        "or half of them": (Rules(half_doubles=True), "half its pips"),
        "your whole hand is turned up": (Rules(show_busts=True), "bust hand"),
        "21 printed pips": (Rules(printed_special=True), "blanks count only 0"),
    }
    for sentence, (rules, label) in sentences.items():
        dialog = HouseRulesDialog(rules, "")
        [ticked] = [box.text() for box in dialog.boxes.values() if box.isChecked()]
        assert label in ticked
        assert dialog.rules == rules
        dialog = HelpDialog(scripted(rules=rules, tile_price=7).setup, [("B", "Buy")], None)
        text = dialog.text.toPlainText()
        assert [one for one in sentences if one in text] == [sentence]
        assert ("Nine tiles always bust" in text) != rules.half_doubles
        assert "$7" in text.replace("$70", "")
        assert ("$63" if rules.payout == "price" else "$189") in text
    for page, shown in enumerate((dialog.text, dialog.strategy, dialog.score)):
        dialog.page.buttons[page].click()
        assert shown.isVisibleTo(dialog)


def test_a_person_is_warned_only_of_somebody_elses_colour():
    dialog = PersonDialog(BO, PEOPLE, None)
    assert (dialog.person, dialog.clash.text()) == (BO, "")
    dialog.colour.buttons[CY.colour].click()
    assert dialog.clash.text().startswith("Cy has it too.")
    dialog.emblem.buttons[ANA.emblem].click()
    dialog.name.setText(" Bodil ")
    assert dialog.person.seat == replace(BO.seat, name="Bodil", colour=CY.colour, emblem=ANA.emblem)


def test_the_dialogs_open_at_what_is_chosen_now():
    dialog = ChangePlayerDialog(CY, PEOPLE, None)
    assert dialog.list.person == CY
    dialog = PlayersDialog(4, 1, None)
    assert (dialog.count.value, dialog.people.value) == (4, 1)
    assert [one.isEnabled() for one in dialog.people.buttons.values()] == [True] * 5 + [False]


def test_adding_the_suffix_never_replaces_a_file_without_asking(window, tmp_path):
    (existing := tmp_path / "Me vs. Bo.t21").touch()
    settings, saved = Settings(tmp_path / "settings.ini", SaveQueue()), []
    dialogs = FileDialogs(window, settings, FileType("Matches", ".t21"))
    dialogs.ask_to_save("Export", "a match", saved.append)
    chooser = window.findChild(QFileDialog)
    chooser.close()
    chooser.fileSelected.emit(str(tmp_path / "Me vs. Bo"))
    question = window.findChild(ConfirmationDialog)
    assert (question.text.text(), saved) == ("Me vs. Bo.t21 is there already. Replace it?", [])
    question.accept()
    assert saved == [existing]


def test_enter_alone_never_confirms(qtbot, window):
    dialog, answers = ConfirmationDialog("Delete", "For good?", "&Delete", window), []
    dialog.finished.connect(answers.append)
    with qtbot.waitActive(dialog):
        dialog.open()
        dialog.activateWindow()
    qtbot.waitUntil(lambda: dialog.focusWidget() is not None)
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Return)
    assert answers == [dialog.DialogCode.Rejected]
