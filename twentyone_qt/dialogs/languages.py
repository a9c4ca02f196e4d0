"""Chooses and installs the language of the user interface."""

from functools import cache

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFontDatabase, QGuiApplication

from twentyone_qt import language
from twentyone_qt.language import ENGLISH, LANGUAGES

SYSTEM = "system"
_SCRIPTS = {
    "ru": QFontDatabase.WritingSystem.Cyrillic,
    "zh_CN": QFontDatabase.WritingSystem.SimplifiedChinese,
    "ja": QFontDatabase.WritingSystem.Japanese,
    "ar": QFontDatabase.WritingSystem.Arabic,
}


def has_a_font(code: str) -> bool:
    return code not in _SCRIPTS or bool(QFontDatabase.families(_SCRIPTS[code]))


def preferred_language(preference: str) -> str:
    """The language that is asked for, or else the first of the system's that the game has."""
    if preference != SYSTEM:
        return preference
    # Not QLocale.system(): on macOS, PySide6 replaces that with Python's own locale.
    for asked in map(QLocale, QLocale().uiLanguages()):
        for code in LANGUAGES:
            own = QLocale(code)
            if (own.language(), own.script()) == (asked.language(), asked.script()):
                return code
    return ENGLISH


def install_language(preference: str) -> None:
    """Use a language for all text from now on, or English if no font can show it."""
    code = preferred_language(preference)
    QGuiApplication.removeTranslator(_qt_translator(language.chosen()))
    language.choose(code if has_a_font(code) else ENGLISH)
    QGuiApplication.installTranslator(_qt_translator(language.chosen()))
    leftwards = language.right_to_left()
    direction = Qt.LayoutDirection.RightToLeft if leftwards else Qt.LayoutDirection.LeftToRight
    QGuiApplication.setLayoutDirection(direction)


@cache
def _qt_translator(code: str) -> QTranslator:
    """Qt's own translations, for the standard buttons and the names of keys."""
    translator = QTranslator()
    if code != ENGLISH:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        translator.load(f"qtbase_{code}", folder)
    return translator
