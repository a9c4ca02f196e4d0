"""The table's theme, as a style sheet for the widgets around it."""

from PySide6.QtCore import QSize, QSizeF

from twentyone_qt.art.faces import INK
from twentyone_qt.art.paint import text_scale
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.scene.layout import zoom_for
from twentyone_qt.widgets.appearance import Appearance

_TABLES_SHARE = 0.82
"""Of the page's height."""


def page_zoom(page: QSize) -> float:
    zoom = zoom_for(QSizeF(page.width(), page.height() * _TABLES_SHARE))
    # In steps, because a new style sheet is too slow to follow a dragged corner.
    return max(0.5, int(zoom * 10 + 0.2) / 10)


def style_sheet(look: Appearance) -> str:
    theme = look.theme

    def px(units: float) -> str:
        return f"{round(units * look.zoom)}px"

    def text(size: int) -> str:
        return px(size * text_scale())

    return f"""
    #page, #bar {{ background: {theme.bar}; }}
    QLabel {{ color: {theme.text}; font-size: {text(FontSize.BODY)}; }}
    #display {{ color: {theme.accent}; font-size: {text(FontSize.DISPLAY)}; font-weight: bold; }}
    #title {{ color: {theme.accent}; font-size: {text(FontSize.TITLE)}; font-weight: bold; }}
    #lead {{ font-size: {text(FontSize.LEAD)}; }}
    #strong {{ font-weight: bold; }}
    #small {{ font-size: {text(FontSize.CAPTION)}; }}
    #caption {{ color: {theme.muted}; font-size: {text(FontSize.CAPTION)}; }}
    #name {{ font-size: {text(FontSize.LEAD)}; font-weight: bold; }}
    #shade {{ background: rgba(0, 0, 0, 110); }}
    #sheet, #tray {{
        background: {theme.panel}; border: 1px solid {theme.line}; border-radius: {px(Spacing.M)};
    }}
    #banner {{ background: {theme.accent}; }}
    #banner QLabel {{ color: {theme.on_accent}; }}
    QPlainTextEdit, QLineEdit {{
        background: {theme.bar}; color: {theme.muted}; font-size: {text(FontSize.CAPTION)};
        border: 1px solid {theme.line}; border-radius: {px(Spacing.S)};
    }}
    QComboBox, QComboBox QAbstractItemView, QTreeView, QHeaderView {{
        background: {theme.bar}; color: {theme.text}; font-size: {text(FontSize.BODY)};
    }}
    QComboBox {{ padding: {px(Spacing.XS)}; }}
    QComboBox QLineEdit {{ color: {theme.text}; font-size: {text(FontSize.BODY)}; }}
    QComboBox QLineEdit {{ border: none; }}
    #outline {{ border: 1px solid {theme.muted}; border-radius: 3px; }}
    QTreeView {{
        border: 2px solid {theme.line}; border-radius: {px(Spacing.M)}; padding: {px(Spacing.S)};
    }}
    QHeaderView::section {{
        background: {theme.bar}; color: {theme.muted}; border: none; padding: {px(Spacing.XS)};
    }}
    QTreeView:focus, QPlainTextEdit:focus, QLineEdit:focus {{
        border-color: white; border-style: dashed;
    }}
    QCheckBox {{
        color: {theme.text}; font-size: {text(FontSize.CAPTION)}; outline: none;
        border: {px(2)} solid transparent; border-radius: {px(Spacing.XS)};
    }}
    QCheckBox:focus {{ border-color: white; }}
    QCheckBox::indicator {{
        width: {px(12)}; height: {px(12)};
        border: {px(2)} solid {theme.muted}; border-radius: {px(Spacing.XS)};
    }}
    QCheckBox::indicator:checked {{ background: {theme.accent}; border-color: {theme.accent}; }}
    QComboBox:!editable:focus {{ background: {theme.accent}; color: {theme.on_accent}; }}
    QScrollBar:horizontal {{ height: {px(Spacing.L)}; }}
    QScrollBar {{ background: transparent; width: {px(Spacing.S)}; margin: {px(Spacing.XS)} 2px; }}
    QScrollBar::handle {{ background: {theme.line}; border-radius: 2px; min-height: 12px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QPushButton {{
        color: {theme.text}; background: {theme.panel}; outline: none;
        border: {px(2)} solid {theme.line}; border-radius: {px(Spacing.S)};
        font-size: {text(FontSize.BODY)}; font-weight: bold; padding: {px(6)} {px(Spacing.S)};
    }}
    QPushButton:hover {{ border-color: {theme.accent}; }}
    QPushButton:pressed {{ background: {theme.felt}; }}
    QPushButton[primary="true"] {{
        color: {theme.on_accent}; background: {theme.accent}; border-color: {theme.accent};
    }}
    #draw[primary="true"] {{ background: {theme.buy}; border-color: {theme.buy}; }}
    #stand[primary="true"] {{ background: {theme.stand}; border-color: {theme.stand}; }}
    QPushButton[primary="true"]:hover, #draw[primary="true"]:hover,
    #stand[primary="true"]:hover {{
        background: {theme.ivory};
    }}
    QPushButton:disabled, QPushButton[primary="true"]:disabled {{
        color: {theme.greyed}; background: transparent; border-color: {theme.line};
    }}
    QPushButton:focus, #draw:focus, #stand:focus {{
        border-color: white; text-decoration: underline;
    }}
    #tool {{ background: transparent; border-color: transparent; padding: 0; }}
    #link {{ background: transparent; border-color: transparent; font-weight: normal; }}
    #link:hover, #link:focus, #tool:hover, #tool:focus {{ border-color: {theme.accent}; }}
    #door {{ border-radius: {px(Spacing.M)}; }}
    #door:focus, #door:checked {{ border: {px(3)} solid {theme.accent}; }}
    QCalendarWidget QWidget {{
        background: {theme.panel}; alternate-background-color: {theme.panel}; color: {theme.text};
        font-size: {text(FontSize.BODY)}; border: none; outline: none;
    }}
    QCalendarWidget QToolButton, QCalendarWidget QTableView {{
        border: {px(2)} solid transparent; border-radius: {px(Spacing.S)};
    }}
    QCalendarWidget QToolButton:focus, QCalendarWidget QTableView:focus {{ border-color: white; }}
    QCalendarWidget QToolButton {{ font-weight: bold; padding: {px(Spacing.XS)}; }}
    QCalendarWidget QToolButton::menu-indicator {{ image: none; }}
    #handoff QLabel, #handoff #title {{ color: {INK}; }}
    #handoff QPushButton {{
        color: white; background: {INK}; border-color: {INK};
        font-size: {text(FontSize.LEAD)}; padding: {px(Spacing.S)} {px(Spacing.XL)};
        border-radius: {px(Spacing.M)};
    }}
    """


def menu_bar_style(theme: Theme) -> str:
    return f"""
    QMenuBar {{ background: {theme.bar}; color: {theme.muted}; border: none; }}
    QMenuBar::item {{ background: transparent; padding: {Spacing.XS}px {Spacing.M}px; }}
    QMenuBar::item:selected {{ background: {theme.accent}; color: {theme.on_accent}; }}
    """
