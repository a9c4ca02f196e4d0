import runpy
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import pytest

from helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


@pytest.fixture
def bootstrap(monkeypatch):
    """Its functions, on a system that has no packages and runs no command."""
    commands = []

    def run(command, **_):
        commands.append(command)
        return subprocess.CompletedProcess(command, 0, stdout="")

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr("shutil.which", lambda program: program)
    functions = runpy.run_path(str(ROOT / "packaging/bootstrap.py"))

    def need_a_library():
        functions["install_system_needs"]({"libabsent.so.9": "libabsent9"})
        return [command for command in commands if "install" in command]

    return need_a_library


def test_root_installs_a_missing_library_without_asking(bootstrap, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    [command] = bootstrap()
    assert command[0] == "apt-get"
    assert "libabsent9" in command


def test_anyone_else_is_asked_first(bootstrap, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    answers = iter("ny")
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    with pytest.raises(SystemExit, match="Install them"):
        bootstrap()
    [command] = bootstrap()
    assert command[:2] == ["sudo", "apt-get"]


def test_on_other_systems_the_library_is_named(bootstrap, monkeypatch, capsys):
    monkeypatch.setattr("shutil.which", lambda program: None)
    assert bootstrap() == []
    assert "libabsent.so.9" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "python"), [("win32", "Scripts/python.exe"), ("linux", "bin/python")]
)
def test_a_second_start_installs_nothing(system, python, monkeypatch, tmp_path):
    prepare = runpy.run_path(str(ROOT / "packaging/bootstrap.py"))["prepare"]
    commands = []
    (tmp_path / python).parent.mkdir()
    (tmp_path / python).touch(0o755)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
        patch.setitem(
            prepare.__globals__, "sys", SimpleNamespace(**vars(sys) | {"platform": system})
        )
        for _ in range(2):
            prepare(tmp_path, ["."])
    assert sum("install" in command for command in commands) == 1


def test_play_installs_the_tested_version_and_what_its_sound_needs(monkeypatch):
    functions = runpy.run_path(str(ROOT / "packaging/bootstrap.py"))
    asked = {}
    names = functions["main"].__globals__
    monkeypatch.setitem(names, "install_system_needs", lambda needs, **_: asked.update(needs))
    monkeypatch.setitem(names, "prepare", lambda _, pip, *__: asked.update(project=pip[-1]))
    monkeypatch.setattr(subprocess, "call", lambda *_: 0)
    monkeypatch.setattr(sys, "argv", ["bootstrap.py", "play"])
    functions["main"]()
    assert {"libpulse0", "libva2", "libva-drm2"} <= set(asked.values())
    assert asked["project"] == ".[tested]"
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    assert all("==" in requirement for requirement in extras["tested"])
