import json
import re
import unicodedata
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyone_qt import language
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.storage.match_file import decode, encode, read

from helpers import MATCHES, any_rules, any_seats, any_seed, match_with, random_play, then


@given(any_seats, any_rules, any_seed)
def test_saving_and_loading_gives_the_same_match(seats, rules, seed):
    for match, _ in random_play(seats, rules, seed):
        assert decode(encode(match)) == match


def test_names_currency_and_stand_ins_are_kept():
    names = ('{"boneyard":', "<b>安娜 & Jo</b>")
    match = match_with("0-1 0-2", names=names, currency="€").hand_over(1, "beginner")
    assert decode(encode(match)) == match


def test_people_small_change_and_the_first_end_are_kept():
    match = then(match_with("6-6 5-6", rotations=1), "6-6 5-6").one_more_rotation()
    seats = Seat("Ana", person="a", colour="mint", emblem="sun"), Seat("Bo", "master")
    match = replace(match, setup=Setup(seats, rotations=2, currency="p"))
    assert decode(encode(match)) == match


CLEAN = (MATCHES / "finished-match-of-two-rotations.t21").read_text().replace("human", "regular")


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("draw", " DRAW ").replace("show ", "Show\\t  ").encode(),
        CLEAN.replace("regular", " Regular").replace("wager", "WAGER").encode(),
        CLEAN.replace("2-5", "5-2").replace("0-1", "1 - 0").encode(),
    ],
    ids=range(8),
)
def test_a_file_as_people_bring_it_loads_as_the_clean_one(tmp_path, data):
    path = tmp_path / "Мои партии" / "对局 1.T21"
    path.parent.mkdir()
    path.write_bytes(data)
    assert read(path) == decode(CLEAN.encode())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CLEAN, "", "it is empty"),
        (CLEAN, "PK\x03\x04", "not a Twenty-One match"),
        (CLEAN, CLEAN[:900], "truncated: it breaks off at line 10, round 2"),
        (CLEAN, '{"a":' * 100_000, "nested"),
        (CLEAN, " " * 5_000_001, "larger than 5 MB"),
        ('"version": 1', '"x": ' + "[" * 40 + "]" * 40, "nested"),
        ('"version": 1', '"version": 2', "format version 2, which needs a newer"),
        ('"version": 1,', '"version": 1;', "damaged at line 3"),
        ("twentyone-match", "chess", "not a Twenty-One match"),
        ('"show 0-5"', '"show 6-6"', "round 1, action 5: 6-6 is not one of the three"),
        ('"show 2-6"', '"hit"', "round 2, action 3: 'hit' is not an action"),
        ('"show 2-6"', "7", "round 2, action 3: expected str"),
        ('"3-6", "0-1"', '"3-6", "6-3"', "round 1: the boneyard repeats 3-6 and lacks 0-1"),
        ('"3-6", "0-1"', '"3-6"', "round 1: the boneyard has 27 tiles"),
        ('"3-6", "0-1"', '"3-7", "0-1"', "round 1: '3-7' is not a tile"),
        ('"draw", "draw"]}', '"draw", "draw", "stand"]}', "round 1, action 9: the round is over"),
        (', "draw", "draw"]}', "]}", "round 2: the round before it is not finished"),
        ('"rotations": 2', '"rotations": 1', "round 4: the match is over"),
        ('"rotations": 2', '"rotations": 2, "decided_after": 3', "decided_after must be from 1"),
        ('"rotations": 2', '"rotations": 2, "started": "0001-01-01T00:00:00Z"', "year of started"),
        ('"rotations": 2', '"rotations": 2, "started": "9999-12-31T23:59:59Z"', "year of started"),
        ('"tile_price": 1000', '"tile_price": 0', "tile_price must be from 1 to 1,000,000"),
        ('"first_banker": 2', '"first_banker": 3', "first_banker must be from 0 to 2"),
        ("show_busts", "insurance", "'insurance' is not a house rule"),
        ('"Seat 2"', '"Seat 1"', "the name of seat 2 is already taken"),
        ('"regular"', '"wizard"', "the player of seat 1 must be one of"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause_and_place(old, new, message, monkeypatch):
    with pytest.raises(InputError) as refusal:
        decode(CLEAN.replace(old, new, 1).encode())
    assert message in str(refusal.value)
    # In a language that keeps only the gaps, no word of the English sentence may be left.
    gaps = SimpleNamespace(
        translate=lambda _, text, *__: "·".join(["·", *re.findall(r"{\w+}", text)])
    )
    monkeypatch.setattr(language, "_catalogue", lambda _: gaps)
    language.choose("de")
    assert not re.search(
        r"\b(it|is|the|must|not|round|seat|at|got)\b", refusal.value.message.text(language.tr)
    )


def loads_or_is_refused(data):
    try:
        match = decode(data)
    except InputError as refusal:
        return len(str(refusal).splitlines()) == 1
    return decode(encode(match)) == match


@settings(max_examples=500)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.binary(max_size=6))
def test_a_file_with_mutated_bytes_loads_or_is_refused(start, cut, junk):
    data = CLEAN.encode()
    assert loads_or_is_refused(data[:start] + junk + data[start + cut :])


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("draw"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=500)
@given(any_seed, any_json)
def test_a_file_with_a_mutated_value_loads_or_is_refused(seed, value):
    rng = Random(seed)
    extras = dict.fromkeys(("id", "deal", "started", "currency", "decided_after"))
    root = parent = json.loads(CLEAN) | extras
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not isinstance(parent[key], dict | list) or rng.random() < 0.2:
            break
        parent = parent[key]
    parent[key] = value
    assert loads_or_is_refused(json.dumps(root).encode())


@pytest.mark.parametrize(
    ("old", "message"),
    [('"Seat 2"', "longer than 24 characters"), ('"rotations"', "length of the deal code")],
)
def test_a_flood_of_accents_is_refused_without_being_normalised(old, message, monkeypatch):
    """Normalising it would take minutes."""
    normalise = unicodedata.normalize

    def only_short(form, text):
        assert len(text) < 100
        return normalise(form, text)

    flood = json.dumps("a" + "\u0301\u0323" * 200_000)
    new = flood if "Seat" in old else f'"deal": {flood}, {old}'
    # pytest normalises its own report of a test, before a fixture's patch would be undone.
    with monkeypatch.context() as patch, pytest.raises(InputError, match=message):
        patch.setattr(unicodedata, "normalize", only_short)
        decode(CLEAN.replace(old, new, 1).encode())
