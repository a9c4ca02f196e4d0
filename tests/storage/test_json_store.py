"""The one store, with each of the small files."""

import json
from datetime import date

import pytest
from PySide6.QtCore import QTimer

from twentyone_qt.engine.setup import Seat
from twentyone_qt.storage import days, json_store, people, training
from twentyone_qt.storage.json_store import JsonStore
from twentyone_qt.storage.save_queue import SaveQueue

from helpers import full_disk


def people_file(name):
    return people.PeopleFile(people.including((), [Seat(name)]))


def daily_file(name):
    return days.DailyFile({}, {name: {date(2026, 12, 25): days.DailyTry("id", (True, False))}})


def drills_file(name):
    return training.DrillsFile({name: training.DrillProgress(5, frozenset("ab"), ("c",))})


class SmallFile:
    """One of the files, holding `first`. `second` is something else that it could hold."""

    def __init__(self, folder, file_format, make):
        self.format, self.path = file_format, folder / file_format.name
        self.first, self.second = make("Zoë"), make("Bo")
        self.saves, self.messages = SaveQueue(), []
        self.saves.file_unusable.connect(lambda _, message: self.messages.append(str(message)))
        self.open().save(self.first)

    def open(self):
        return JsonStore(self.path.parent, self.format, self.saves)

    def make_newer(self):
        newer = json.loads(self.path.read_bytes()) | {"version": 2, "trophies": [1]}
        self.path.write_text(json.dumps(newer))
        return self.path.read_bytes()


@pytest.fixture(
    params=[
        (people.FORMAT, people_file),
        (days.FORMAT, daily_file),
        (training.FORMAT, drills_file),
    ],
    ids=lambda param: param[0].name,
)
def file(request, qapp, tmp_path):
    return SmallFile(tmp_path / "new", *request.param)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_an_editor_saved_it(file, encoding):
    file.path.write_text(file.path.read_text("utf-8"), encoding, newline="\r\n")
    assert file.open().value == file.first
    assert file.messages == []


def test_a_newer_releases_file_is_left_alone_with_one_message(file):
    before = file.make_newer()
    store = file.open()
    store.save(file.second)
    assert store.value == file.second
    assert file.path.read_bytes() == before
    [message] = file.messages
    assert file.path.name in message
    assert "needs a newer Twenty-One" in message


def test_a_file_that_became_newer_while_a_save_was_waiting_is_left_alone(file):
    store = file.open()
    with full_disk():
        store.save(file.second)
    before = file.make_newer()
    file.saves.flush()
    assert file.path.read_bytes() == before
    assert file.saves.dropped_a_change


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:30], "truncated"),
        (lambda data: b"", "it is empty"),
        (lambda data: data + b"\xff", "not text"),
        (lambda data: b"[" * 100_000, "nested"),
        (lambda data: b'{"version": 1}', "missing required field"),
        (lambda data: data + b" " * json_store.LARGEST_FILE, "larger than 20 MB"),
    ],
    ids=["cut", "empty", "not text", "nested", "bare", "huge"],
)
def test_a_damaged_file_is_set_aside_and_never_over_another(file, damage, cause):
    data = damage(file.path.read_bytes())
    for stem in ("damaged", "damaged-2"):
        aside = file.path.with_stem(f"{file.path.stem}-{stem}")
        file.path.write_bytes(data)
        assert file.open().value == file.format.empty
        assert aside.read_bytes() == data
        assert aside.name in file.messages[-1]
        assert cause in file.messages[-1]


def test_a_file_that_cannot_be_opened_is_not_written_over(file, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(json_store, "read_start", refuse)
        file.open().save(file.second)
    assert "Permission denied" in file.messages[0]
    assert file.open().value == file.first


def test_a_change_that_the_disk_refuses_is_used_and_is_written_by_the_next_retry(file, qtbot):
    store = file.open()
    with full_disk():
        store.save(file.second)
    assert file.saves.failure == ("File too large", (file.format.title,))
    assert store.value == file.second
    assert file.open().value == file.first
    retry = file.saves.findChild(QTimer)
    assert retry.isActive()
    with qtbot.waitSignal(file.saves.recovered):
        retry.setInterval(0)
    assert file.open().value == file.second
    assert not retry.isActive()


def test_a_second_games_change_is_seen_before_the_next_one_is_made(file):
    store = file.open()
    assert store.value == file.first
    file.open().save(file.second)
    assert store.value == file.second


@pytest.mark.parametrize("score", [-1, 20])
def test_a_score_that_is_no_level_is_refused(score):
    with pytest.raises(ValueError, match="score"):
        training.FORMAT.decode(b'{"version": 1, "people": {"a": {"score": %d}}}' % score)


def test_a_wrong_type_inside_a_mapping_is_named_by_its_fields():
    with pytest.raises(ValueError, match=r"^people, score: expected int, got str$"):
        training.FORMAT.decode(b'{"version": 1, "people": {"a": {"score": "3"}}}')
