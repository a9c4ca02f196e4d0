import re
import sys
from dataclasses import fields

import pytest

from twentyone_qt.engine.rules import Rules
from twentyone_qt.screens.commands import Command
from twentyone_qt.wording.terms import HOUSE_RULES

from helpers import ROOT


def test_no_key_has_two_meanings():
    keys = [command.value.key for command in Command if command.value.key]
    assert len(keys) == len(set(keys))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS names its keys by symbols")
def test_the_manual_lists_every_key_that_help_does(qapp):
    table = (ROOT / "docs/playing.md").read_text("utf-8").split("## Keys")[1].split("##")[0]
    listed = {key for cell in re.findall(r"^\| (.*?) \|", table, re.M) for key in cell.split(", ")}
    assert listed - {"Key"} == {command.key_name for command in Command if command.value.help}


def test_every_house_rule_can_be_chosen():
    assert [rule.field for rule in HOUSE_RULES] == [rule.name for rule in fields(Rules)]
