from dataclasses import replace
from datetime import UTC, datetime

import pytest

from twentyone_qt.model.records import Records
from twentyone_qt.storage import people
from twentyone_qt.storage.history import History

from helpers import match_with

ANA = people.newcomer("Ana", ())


@pytest.fixture
def opened(qapp, tmp_path):
    """Gives the records as a start of the game finds them, and what the player is told."""

    def opened():
        records, troubles = Records(History(tmp_path), tmp_path, tmp_path / "cache", None), []
        records.troubled.connect(troubles.append)
        assert records.people is not None  # They are read when they are first wanted.
        return records, troubles

    return opened


def test_names_in_the_history_become_people_once_in_their_latest_spelling(opened, qtbot, tmp_path):
    for year, name in [(2020, "ANA"), (2021, "Ana")]:
        match = match_with("", "", "human master", names=(name, "Bo"))
        record, match = History(tmp_path).admit(match)
        record.save(replace(match, started=datetime(year, 1, 1, tzinfo=UTC)))
    starts = []
    for _ in range(2):
        records, troubles = opened()
        with qtbot.waitSignal(records.surveyed):
            records.refresh()
        starts.append(records.people)
        assert ([one.name for one in records.people], troubles) == (["Ana"], [])
    assert (starts[0], len(records.summaries)) == (starts[1], 2)


def test_a_damaged_list_is_reported_and_a_new_one_is_begun(opened, tmp_path):
    (tmp_path / "people.json").write_text("{")
    records, [trouble] = opened()
    assert str(tmp_path / "people-damaged.json") in trouble
    records.keep((ANA,))
    assert opened()[0].people == (ANA,)


def test_a_list_that_cannot_be_read_is_not_written_over(opened, tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    people.save(tmp_path / "people.json", (ANA,))
    with monkeypatch.context() as patch:
        patch.setattr(people, "load", refuse)
        records, [trouble] = opened()
    records.keep(bo := (people.newcomer("Bo", ()),))
    assert "Permission denied" in trouble
    assert (records.people, opened()[0].people) == (bo, (ANA,))


def test_a_list_that_cannot_be_saved_is_reported_and_still_used(opened, tmp_path):
    records, troubles = opened()
    (tmp_path / "people.json").mkdir()
    records.keep((ANA,))
    assert (records.people, len(troubles)) == ((ANA,), 1)
