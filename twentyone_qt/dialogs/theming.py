"""How menus and dialogs find the theme and the zoom of their window."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from twentyone_qt.art.theme import GREEN, THEMES, Theme


def apply_theme(window: QWidget, theme_name: str) -> None:
    """Give a theme to every menu and dialog that opens from this window."""
    if window.property("theme") != theme_name:
        window.setProperty("theme", theme_name)
        QApplication.setPalette(_palette(THEMES[theme_name]))


def theme_of(part: QObject | None) -> Theme:
    if part is None:
        return GREEN
    return THEMES.get(part.property("theme")) or theme_of(part.parent())


def zoom_of(part: QObject | None) -> float:
    """The zoom factor of a widget's window: 1 at the smallest size, and never less."""
    if part is None:
        return 1
    return max(part.property("zoom") or zoom_of(part.parent()), 1)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.felt_edge), QColor(theme.panel))
    colours = {
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.bar: (role.Base, role.ToolTipBase),
        theme.accent: (role.Highlight, role.Accent),
    }
    for colour, roles in colours.items():
        for one in roles:
            palette.setColor(one, QColor(colour))
    palette.setColor(role.Link, QColor(theme.highlight))
    palette.setColor(role.AlternateBase, QColor(theme.panel))
    palette.setColor(role.HighlightedText, QColor(theme.on_accent))
    palette.setColor(role.PlaceholderText, QColor(theme.greyed))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(theme.greyed))
    return palette
