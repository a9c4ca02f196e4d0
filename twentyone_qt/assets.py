"""Finds the files of `resources/`, in a checkout, a wheel or an installer alike."""

from importlib import import_module
from pathlib import Path


def resource(name: str) -> Path:
    # importlib.resources would do the same, but importing it slows the start.
    return Path(import_module("twentyone_qt.resources").__path__[0], name)
