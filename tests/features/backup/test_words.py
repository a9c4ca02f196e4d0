"""What is said of a backup, and of a restore."""

from pathlib import Path

from twentyone_qt.features.backup.words import backup_text, preview_text, refusal_text
from twentyone_qt.storage.backup import BackupReport
from twentyone_qt.storage.restore_preview import Preview

PATH = Path("folder", "games.zip")
NOTHING = Preview(0, [], 0, 0, 0, 0, False, [], [])


def test_a_backup_names_the_files_that_it_left_out():
    held = "games.zip holds the people, their records and the preferences. Matches in it: 12."
    assert backup_text(PATH, BackupReport(12, 3, [])) == [held]
    assert backup_text(PATH, BackupReport(12, 3, ["a.t21", "b.t21"])) == [
        held,
        "These could not be read, so they were left out: a.t21 and b.t21.",
    ]
    assert backup_text(PATH, BackupReport(12, 3, list("ABCDEFG")))[1].endswith("D, E, and ….")


def test_a_backup_may_add_nothing_but_preferences():
    assert preview_text(NOTHING._replace(has_settings=True)) == [
        "Restoring this backup adds:\n• The preferences that you have not set here"
    ]


def test_everybody_whom_a_restore_changes_is_named():
    [changed] = preview_text(NOTHING._replace(changed=list("ABCDEFG")))
    assert changed.endswith("here: A, B, C, D, E, F, and G.")


def test_a_refusal_names_the_file_and_the_cause():
    text = refusal_text(PATH, "it is damaged")
    assert text == "games.zip cannot be restored, and nothing was changed: it is damaged."
