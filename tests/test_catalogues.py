"""The translations are whole, in step with the source, and compiled."""

import os
import re
import shutil
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QTextLayout

from twentyone_qt import language
from twentyone_qt.cli.main import main
from twentyone_qt.language import LANGUAGES, Money, isolated, listed, tr

from helpers import MATCHES, ROOT

FOLDER = ROOT / "resources/languages"
PLURAL_FORMS = {"tr": 1, "zh_CN": 1, "ja": 1, "ru": 3, "ar": 6}
OPEN, CLOSE = "\u2068", "\u2069"


def gaps(text):
    return set(re.findall(r"\{\w*\}", text)), text.count("&")


def test_refreshing_the_catalogues_would_change_nothing(tmp_path, monkeypatch):
    """If it would: `.venv/bin/python packaging/regenerate.py languages`, and translate."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    from generate.languages import refresh

    refresh(copy := shutil.copytree(FOLDER, tmp_path / "languages"))
    stale = [
        one.name for one in copy.iterdir() if one.read_bytes() != (FOLDER / one.name).read_bytes()
    ]
    assert stale == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_sentence_is_translated_with_its_gaps_and_its_plural_forms(code):
    messages = list(ElementTree.parse(FOLDER / f"{code}.ts").iter("message"))
    assert len(messages) > (10 if code == "en" else 600)
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        wanted = PLURAL_FORMS.get(code, 2) if message.get("numerus") else 1
        assert (translation.get("type"), len(forms)) == (None, wanted), source
        assert all(forms), source
        if code == "ar" and wanted > 1:  # One and two are said by the noun's own form.
            assert all(gaps(form)[0] <= gaps(source)[0] for form in forms[1:3]), source
            del forms[1:3]
        assert all(gaps(form) == gaps(source) for form in forms), source


def test_plurals_in_english_and_in_russian():
    counts = (1, -1, 2, 5, 21, 11, 10**12 + 1)
    assert [Money().balance(n).split()[-1] for n in counts] == ["chip"] * 2 + ["chips"] * 5
    language.choose("ru")
    one, minus_one, few, many, twenty_one, eleven, huge = (
        Money().balance(n).split()[-1] for n in counts
    )
    assert {one, minus_one, twenty_one, huge} == {one}
    assert eleven == many
    assert len({one, few, many}) == 3


def test_a_list_follows_its_sentence_and_not_the_system(capsys):
    QLocale.setDefault(QLocale("de_DE"))
    main(["replay", str(MATCHES / "five-seats-mixed-results.t21")])
    words = capsys.readouterr().out.split()
    assert "and" in words
    assert "und" not in words
    language.choose("fr")
    assert listed("abc") == "a, b et c"


@pytest.mark.parametrize(
    ("name", "fenced"),
    [
        ("Zoë", "Zoë"),
        ("سلمى", f"{OPEN}سلمى{CLOSE}"),
        ("דנה", f"{OPEN}דנה{CLOSE}"),
        ("a\u202eb", f"{OPEN}a\u202eb{CLOSE}"),
        (f"a{CLOSE}\u202eb", f"{OPEN}{OPEN}a{CLOSE}\u202eb{CLOSE}"),
        ("a\u2067b", f"{OPEN}a\u2067b{CLOSE}{CLOSE}"),
    ],
)
def test_a_name_cannot_reorder_the_words_around_it(name, fenced):
    assert tr("Pass to {name}").format(name=name) == f"Pass to {fenced}"


def test_in_arabic_everything_is_fenced():
    language.choose("ar")
    assert isolated("+5") == f"\u2066+5{CLOSE}"


@pytest.mark.parametrize("system", ["ar_EG", "ar_SA", "fa_IR", "en_US"])
def test_arabic_has_one_set_of_digits_and_each_sign_leads_its_figure(system):
    QLocale.setDefault(QLocale(system))
    language.choose("ar")
    day = date(2027, 1, 25)
    shown = language.long_date(day), language.short_date(day), Money("$")(1250)
    assert all(digit.isascii() for digit in re.findall(r"\d", "".join(shown)))
    assert [language.signed(n).lstrip("\u200e") for n in (12, -12)] == ["+12", "−12"]


def test_arabic_has_a_dual():
    language.choose("ar")
    assert tr("{count} tile(s)", "", 2).format(count=2) == "حجران"


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux's variables")
def test_one_language_in_every_sentence_when_the_system_names_two():
    script = (
        "from datetime import date; from twentyone_qt import language as l; l.choose('fr');"
        "print(l.listed(['Ana', 'Ben']), l.long_date(date(2026, 12, 30)))"
    )
    system = {name: value for name, value in os.environ.items() if not name.startswith("LC_")}
    system |= {"LANGUAGE": "fr", "LANG": "en_GB.UTF-8", "PYTHONIOENCODING": "utf-8"}
    told = subprocess.check_output([sys.executable, "-c", script], env=system, encoding="utf-8")
    assert told == "Ana et Ben mercredi 30 décembre 2026\n"


@pytest.mark.parametrize("system", ["ar_EG", "ar_AE", "en_GB"])
def test_a_short_date_in_arabic_is_drawn_in_reading_order(qapp, system):
    QLocale.setDefault(QLocale(system))
    language.choose("ar")
    line = isolated(language.short_date(date(2026, 12, 30)))
    layout = QTextLayout(line)
    layout.beginLayout()
    drawn = layout.createLine()
    layout.endLayout()

    def middle(place):
        return drawn.cursorToX(place)[0] + drawn.cursorToX(place, drawn.Edge.Trailing)[0]

    places = (place for place, letter in enumerate(line) if letter in "0123456789/")
    assert "".join(line[place] for place in sorted(places, key=middle)) == "30/12/2026"
