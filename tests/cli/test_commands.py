import io
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from twentyone_qt import __version__
from twentyone_qt.cli.main import main
from twentyone_qt.storage.match_file import encode

from helpers import MATCHES, match_with, then

FIVE_SEATS = MATCHES / "five-seats-mixed-results.t21"
EXPECTED = json.loads((MATCHES / "expected.json").read_text())


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return (status, *capsys.readouterr())

    return run


def python(*arguments, **changes):
    environment = {name: value for name, value in (os.environ | changes).items() if value}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_every_kept_match_has_an_expected_result():
    assert {path.name for path in MATCHES.glob("*.t21")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_kept_match_replays_to_its_result(run, name):
    status, out, _ = run("replay", MATCHES / name, "--json")
    assert status == 0
    assert json.loads(out) == EXPECTED[name]


def test_replay_itemises_a_settlement(run):
    out = run("replay", MATCHES / "three-tile-win-at-price-5.t21")[1]
    assert "20 beats 18. Seat 2 won 15 × 9 = 135 chips." in out


@pytest.mark.parametrize(
    ("players", "currency", "owing"),
    [("human human", "$", True), ("human human", None, False), ("human master", "$", False)],
)
def test_replay_says_who_owes_whom_only_between_people_who_play_for_money(
    run, tmp_path, players, currency, owing
):
    match = match_with("5-5 4-6 6-6", "stand, stand", players, rotations=1, currency=currency)
    match = replace(then(match, "6-6 5-6"), carried=(7, -7))  # That belongs to its evening.
    (tmp_path / "match.t21").write_bytes(encode(match))
    out = run("replay", tmp_path / "match.t21")[1]
    assert ("owes" in out) == owing
    assert ("Ana owes Bo $10." in out) == owing


def test_replay_of_a_stopped_match_has_the_paid_rounds_and_hides_the_last(run, tmp_path):
    match = then(match_with("5-5 4-6 6-6", "stand, stand", tile_price=3), "1-2 2-4").stop()
    (path := tmp_path / "match.t21").write_bytes(encode(match))
    told = json.loads(run("replay", path, "--json")[1])
    assert (told["finished"], told["chips"], len(told["rounds"])) == (True, [476, 524], 1)
    out = run("replay", path)[1]
    assert "The round was called off." in out
    assert "Nobody wins" in out
    assert "2-4" not in out
    assert run("advise", path)[0] == 2


def test_replay_keeps_the_secrets_of_an_unfinished_round(run):
    out = run("replay", MATCHES / "waiting-for-a-tile-to-be-shown.t21")[1]
    assert "Seat 2 bought a tile." in out
    assert not any(tile in out for tile in ("2-3", "3-4", "4-4"))


@pytest.mark.parametrize(("level", "gain"), [("beginner", 8.1046), ("regular", 12.7665)])
def test_simulate_agrees_with_the_exact_gain(run, level, gain):
    out = run("simulate", "--seats", f"{level},{level}", "--rotations=8000", "--deal=a", "--json")[
        1
    ]
    for seat in json.loads(out)["seats"]:
        assert abs(seat["mean_as_player"] - gain) < seat["ci95_as_player"] < 1
        assert seat["mean_as_banker"] == pytest.approx(-seat["mean_as_player"])
        # Equal players with the same tiles cancel exactly.
        assert seat["player"] == level
        assert seat["mean"] == 0
        assert seat["ci95"] == 0


def test_a_deal_code_repeats_a_simulation(run):
    command = ("simulate", "--seats", "Regular, beginner,regular", "--rotations", 30, "--deal")
    assert run(*command, "a") == run(*command, "a") != run(*command, "b")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("replay nowhere.t21", "No such file"),
        ("nowhere.t21", "No such file"),
        ("advise no-rounds-yet.t21", "no decision"),
        ("advise finished-match-of-two-rotations.t21", "the match is over"),
        ("replay .", "not a regular file"),
        ("simulate --seats regular --rotations 1", "2 to 5 seats"),
        ("simulate --seats regular,human --rotations 1", "'human' is not a computer level"),
        ("simulate --seats regular,regular --rotations 0", "1 or more"),
        ("simulate --seats regular,regular --rotations 1 --rules vegas", "vegas"),
    ],
)
def test_a_refusal_is_one_line_and_status_2(run, monkeypatch, command, cause):
    monkeypatch.chdir(MATCHES)
    status, out, err = run(*command.split())
    assert status == 2
    assert out == ""
    assert err.count("\n") == 1
    assert cause in err


def test_advise_on_a_purchase(run, tmp_path):
    path = tmp_path / "match.t21"
    path.write_bytes(encode(match_with("0-4 1-2 1-3", "draw, show 1-2", tile_price=10)))
    advice = json.loads(run("advise", path, "--json")[1])
    assert advice["seat"] == 1
    assert advice["unseen"] == 25
    assert advice["busting"] == 2
    assert advice["best"] == "draw"
    draw, stand = advice["options"]
    assert draw["action"] == "draw"
    assert stand["action"] == "stand"
    assert -30 < stand["value"] < 200 < 270 < draw["value"]
    assert (
        "only 2 would bust you, and one more tile lifts a win from 270 to 640"
        in run("advise", path)[1]
    )


def test_advise_gives_chances_only_when_the_aim_is_to_come_first(run):
    path = MATCHES.parent / "positions/six-ahead-in-the-last-round.t21"
    advice = json.loads(run("advise", path, "--json")[1])
    assert advice["best"] == "stand"
    assert advice["options"][1]["win_chance"] == 1
    released = run("advise", MATCHES / "waiting-for-a-tile-to-be-shown.t21", "--json")[1]
    assert "win_chance" not in released


def test_simulated_matches_share_out_first_place(run):
    command = "simulate", "--seats", "master,beginner", "--matches", "40", "--deal", "x", "--json"
    master, beginner = json.loads(run(*command, "--rotations", "1")[1])["seats"]
    assert master["wins"] + beginner["wins"] == pytest.approx(1)
    assert master["wins"] > 0.5
    assert master["wins_ci95"] == pytest.approx(0.15, abs=0.02)
    assert run(*command, "--rotations", "101")[0] == 2


def test_advise_on_a_tile_to_show(run):
    advice = json.loads(run("advise", MATCHES / "waiting-for-a-tile-to-be-shown.t21", "--json")[1])
    assert advice["busting"] is None
    assert [option["action"] for option in advice["options"]] == [
        "show 2-3",
        "show 3-4",
        "show 4-4",
    ]


def test_the_version():
    assert python("-m", "twentyone_qt", "--version").stdout == f"Twenty-One {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", ["", "/nowhere/display:0"])
def test_with_no_display_the_game_says_what_to_do(display):
    result = python("-m", "twentyone_qt", QT_QPA_PLATFORM="", WAYLAND_DISPLAY="", DISPLAY=display)
    assert result.returncode == 2
    assert "Start the game from a desktop" in result.stderr or "Install it" in result.stderr


def test_a_missing_library_is_named(tmp_path):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libEGL.so.1: cannot open')")
    result = python("-m", "twentyone_qt", PYTHONPATH=str(tmp_path))
    assert result.returncode == 2
    assert "libEGL.so.1" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_public_packages_load_no_qt():
    program = "import sys, twentyone_qt.engine, twentyone_qt.ai; print('PySide6' in sys.modules)"
    assert python("-c", program).stdout == "False\n"


def test_review_grades_every_seat(run):
    status, output, _ = run("review", MATCHES / "banker-stands-on-one-tile.t21", "--json")
    seats = json.loads(output)["seats"]
    keys = {"name", "real_decisions", "given_away", "error_rate", "band", "luck"}
    assert status == 0
    assert [keys <= set(seat) for seat in seats] == [True, True]
    assert seats[0]["luck"] == pytest.approx(-seats[1]["luck"])
    assert "Round 1, holding" in run("review", MATCHES / "banker-stands-on-one-tile.t21")[1]


def test_review_of_a_match_with_no_rounds(run):
    [seat, *_] = json.loads(run("review", MATCHES / "no-rounds-yet.t21", "--json")[1])["seats"]
    assert seat["real_decisions"] == 0
    assert seat["error_rate"] is None
    assert seat["band"] is None
    assert seat["luck"] == 0
    assert "No clear mistakes" in run("review", MATCHES / "no-rounds-yet.t21")[1]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("arguments", [["replay", FIVE_SEATS], ["--version"]])
def test_a_full_or_closed_output_is_never_a_traceback(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)

    def ending(output):
        command = [sys.executable, "-m", "twentyone_qt", *arguments]
        result = subprocess.run(
            command, stdout=output, stderr=subprocess.PIPE, text=True, timeout=60
        )
        return result.returncode, result.stderr

    with Path("/dev/full").open("w") as full:
        assert ending(full) == (
            2,
            "twentyone: the output cannot be written: No space left on device\n",
        )
    reader, writer = os.pipe()
    os.close(reader)
    assert ending(writer) == (1, "")
    os.close(writer)


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "cp1252"))
    main(["advise", str(MATCHES.parent / "positions/six-ahead-in-the-last-round.t21")])
    assert "’" in written.getvalue().decode()
