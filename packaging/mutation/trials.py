"""Trying one part's mutants. `mutate.py` runs this in the scratch copy.

pytest imports and collects once. Each mutant then gets a fork of that process, which runs the tests
that call the changed function, the quickest first, until one fails.
"""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol
from hypothesis import Phase, settings

from mutation.mutants import Mutant, clear_caches, mutants_of
from mutation.parts import PARTS

_SURVEY = Path("survey.pickle")
_FAILED = 3
"""This is the exit code of a fork in which a test failed. Python's own, for an error, is 1."""


class _Run(NamedTuple):
    """A run is what one test did with the unchanged code."""

    seconds: float
    test: int
    """This is the test's place among those that were collected."""
    calls: set[tuple[str, int]]
    """These are the file and the first line of each function that it called."""


class _Trials:
    """This pytest plugin tries mutants, in place of running each test once."""

    def __init__(self, name: str, sample: int) -> None:
        self._name, self._sample = name, sample

    def pytest_collection(self) -> None:
        # Hypothesis need not look for the smallest example that fails.
        settings.register_profile("mutation", settings(), phases=[Phase.explicit, Phase.generate])
        settings.load_profile("mutation")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        tests = [one for one in session.items if "open_window" not in vars(one)["fixturenames"]]
        files = [
            file
            for pattern in PARTS[self._name].code.split()
            for file in sorted(Path("twentyone_qt").glob(pattern))
        ]
        if session.testsfailed or _in_a_fork(partial(_survey, tests, files)):
            pytest.exit(f"the tests of {self._name} must pass first", returncode=1)
        runs: list[_Run] = sorted(pickle.loads(_SURVEY.read_bytes()))
        mutants = [mutant for file in files for mutant in mutants_of(file)]
        chosen = Random(0).sample(mutants, min(self._sample, len(mutants)))
        killed = 0
        for mutant in sorted(chosen, key=mutants.index):
            function = str(mutant.file.resolve()), mutant.function_line
            reaching = [run for run in runs if not mutant.function_line or function in run.calls]
            ending = reaching and _in_a_fork(partial(_try, mutant, reaching, tests))
            if ending == 1:
                pytest.exit(f"this mutant could not be tried: {mutant}", returncode=1)
            if ending:
                killed += 1
            else:
                print(mutant if reaching else f"{mutant}  (no test calls it)", flush=True)
        print(f"{self._name}: {len(mutants)} mutants, {len(chosen)} tried, {killed} killed")
        return True


def _in_a_fork(work: Callable[[], None]) -> int | None:
    """Do some work in a copy of this process, and return its exit code."""
    process = get_context("fork").Process(target=work)
    process.start()
    process.join()
    return process.exitcode


def _survey(tests: list[pytest.Item], files: list[Path]) -> None:
    """Run each test on the unchanged code, and save how long it took and what it called."""
    runs = []
    calls: set[tuple[str, int]] = set()
    for set_trace in (sys.settrace, threading.settrace):
        set_trace(lambda at, *_: calls.add((at.f_code.co_filename, at.f_code.co_firstlineno)))
    for place, test in enumerate(tests):
        for file in files:
            if file.suffix == ".py":
                clear_caches(file)  # Or only the first test to need a value would call for it.
        calls.clear()
        start = time.perf_counter()
        _run_or_exit(test)
        runs.append(_Run(time.perf_counter() - start, place, calls.copy()))
    _SURVEY.write_bytes(pickle.dumps(runs))


def _try(mutant: Mutant, runs: list[_Run], tests: list[pytest.Item]) -> None:
    mutant.install()
    for run in runs:
        signal.alarm(round(3 + 3 * run.seconds))  # The alarm ends a mutant that loops for ever.
        _run_or_exit(tests[run.test])


def _run_or_exit(test: pytest.Item) -> None:
    if any(report.failed for report in runtestprotocol(test, log=False)):
        os._exit(_FAILED)


if __name__ == "__main__":
    name, sample = sys.argv[1:]
    paths = [f"tests/{path}" for path in PARTS[name].tests.split()]
    options = ["-qq", "-n0", "--assert=plain", "--tb=no", "--basetemp=temporary"]
    sys.exit(pytest.main([*options, *paths], [_Trials(name, int(sample))]))
