"""What the preview of a restore says, to somebody who already has records."""

from datetime import date

from scripted import ANA, BO, CY, CY_WINS, DI, PEOPLE, scripted

from twentyone_qt.features.backup.words import preview_text
from twentyone_qt.features.puzzles import practice_records
from twentyone_qt.storage import registry
from twentyone_qt.storage.restore_preview import Preview

from records import answer_puzzles, back_up, restore

DAY = date(2026, 12, 20)


def test_only_what_is_new_and_on_the_record_is_counted(open_data, tmp_path):
    here, there = open_data(tmp_path / "here"), open_data(tmp_path / "there")
    match = scripted(*CY_WINS)
    for data in (here, there):
        data.write(registry.save, PEOPLE)
        data.open_match.add(match)
        answer_puzzles(data, ANA, 10, *[1] * 8)
        answer_puzzles(data, CY, 10, *[1] * 8)
    for day, answers in ((11, 8), (12, 8), (13, 7)):
        answer_puzzles(there, ANA, day, *[1] * answers)
    there.write(practice_records.note_a_missed_puzzle, ANA, "missed", DAY)
    there.write(practice_records.note_an_answer, ANA, "learned", DAY, is_right=True)
    for match_id, stop, won in (("a", "blank", True), ("b", "blank", True), ("c", "bank", False)):
        row = {"person": ANA.id, "match_id": match_id, "stop": stop, "won": won}
        there.write(lambda db, row=row: db.insert("tour_tries", **row, played_well=1, feat=0))
    there.write(registry.save, [BO.changed("Bodil", BO.colour, BO.emblem)])
    there.write(registry.reset, CY.id)
    there.write(registry.remove, DI.id)
    back_up(there, tmp_path / "backup.zip")
    preview = restore(here, tmp_path / "backup.zip")
    assert preview._replace(has_settings=False) == Preview(
        0, [], 3, 2, 1, 0, False, [], ["Bo", "Cy", "Di"]
    )


def test_each_figure_is_beside_its_own_heading():
    added, numbered, changed = preview_text(
        Preview(9, list("ABCDEF"), 8, 7, 6, 5, False, ["Bo 2"], ["Cy", "Di"])
    )
    assert added.split("\n• ")[1:] == [
        "People: A, B, C, D, E, and …",
        "Matches, new or played further: 9",
        "Matches that a reset had taken out: 5",
        "Stars on the tour: 8",
        "Daily results: 7",
        "Positions to practise: 6",
    ]
    assert "gets a number: Bo 2." in numbered
    assert changed.endswith("will be done here: Cy and Di.")
    [five] = preview_text(Preview(0, list("ABCDE"), 0, 0, 0, 0, False, [], []))
    assert five.endswith("People: A, B, C, D, and E")
    [nothing] = preview_text(Preview(0, [], 0, 0, 0, 0, False, [], []))
    assert nothing.startswith("This backup has no matches")
