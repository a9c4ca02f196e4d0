"""The one style sheet of the pages, the dialogs and the menu bar."""

from twentyone_qt.art.faces import INK
from twentyone_qt.art.paint import text_scale
from twentyone_qt.art.theme import FontSize, Spacing, Theme


def style_sheet(theme: Theme, zoom: float) -> str:
    """The style sheet for a theme and zoom. Any focused widget has a border in the text colour."""

    def px(units: float) -> str:
        return f"{round(units * zoom)}px"

    def text(size: int) -> str:
        return px(size * text_scale())

    return f"""
    * {{ font-size: {text(FontSize.BODY)}; outline: none; }}
    #page {{ background: {theme.bar}; }}
    QLabel {{ color: {theme.text}; }}
    #display, #title {{ color: {theme.highlight}; font-weight: bold; }}
    #display {{ font-size: {text(FontSize.DISPLAY)}; }}
    #title {{ font-size: {text(FontSize.TITLE)}; }}
    #lead, #name {{ font-size: {text(FontSize.LEAD)}; }}
    #strong, #name {{ font-weight: bold; }}
    #small, #caption {{ font-size: {text(FontSize.CAPTION)}; }}
    #caption {{ color: {theme.muted}; }}
    #complaint {{ color: {theme.loss}; }}
    #shade {{ background: rgba(0, 0, 0, 110); }}
    #sheet, #tray, QDialog {{
        background: {theme.panel}; border: 1px solid {theme.line}; border-radius: {px(Spacing.M)};
    }}
    #banner {{ background: {theme.accent}; }}
    #banner QLabel {{ color: {theme.on_accent}; }}

    QPlainTextEdit, QTextEdit, QLineEdit, QTreeView, #outline {{
        background: {theme.bar}; color: {theme.text};
        border: {px(2)} solid {theme.line}; border-radius: {px(Spacing.S)};
    }}
    QTextEdit, QDialog QLineEdit, QTreeView {{ padding: {px(Spacing.XS)}; }}
    QPlainTextEdit {{ color: {theme.muted}; font-size: {text(FontSize.CAPTION)}; }}
    QComboBox, QComboBox QAbstractItemView, QHeaderView {{
        background: {theme.bar}; color: {theme.text};
    }}
    QComboBox {{ padding: {px(Spacing.XS)}; }}
    QComboBox QLineEdit, QComboBox QLineEdit:focus {{ border: none; }}
    QComboBox:!editable:focus {{ background: {theme.highlight}; color: {theme.panel}; }}
    QHeaderView::section {{
        background: {theme.bar}; color: {theme.muted}; border: none; padding: {px(Spacing.XS)};
    }}
    QTreeView::item {{ min-height: {text(3 * FontSize.BODY)}; }}
    QCheckBox {{ color: {theme.text}; padding: 0 {px(3)}; }}
    #card QCheckBox {{ font-size: {text(FontSize.CAPTION)}; }}
    QCheckBox, QSlider, #figures, QCalendarWidget QToolButton, QCalendarWidget QTableView {{
        border: {px(2)} solid transparent; border-radius: {px(Spacing.S)};
    }}
    QCheckBox::indicator {{
        width: {px(12)}; height: {px(12)};
        border: {px(2)} solid {theme.muted}; border-radius: {px(Spacing.XS)};
    }}
    QCheckBox::indicator:checked {{
        background: {theme.highlight}; border-color: {theme.highlight};
    }}
    QGroupBox {{ border: none; }}
    QSlider::groove {{ height: 4px; background: {theme.line}; border-radius: 2px; }}
    QSlider::handle {{
        width: 16px; margin: -6px 0; background: {theme.highlight}; border-radius: 8px;
    }}
    QScrollBar {{ background: transparent; width: {px(Spacing.M)}; margin: {px(Spacing.XS)} 2px; }}
    QScrollBar:horizontal {{ height: {px(Spacing.L)}; }}
    QScrollBar::handle {{ background: {theme.line}; border-radius: 2px; min-height: 12px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}

    QPushButton, QRadioButton {{
        color: {theme.text}; background: {theme.panel};
        border: {px(2)} solid {theme.line}; border-radius: {px(Spacing.S)};
    }}
    QPushButton {{ font-weight: bold; padding: {px(6)} {px(Spacing.S)}; }}
    QDialog QPushButton {{ min-width: {px(64)}; }}
    QRadioButton {{ padding: 3px 0 3px 3px; spacing: 0; }}
    QRadioButton[named="true"] {{ padding: 5px 10px; }}
    QRadioButton::indicator {{ width: 0; height: 0; image: none; border: none; }}
    QPushButton:hover, QRadioButton:hover {{ border-color: {theme.highlight}; }}
    QPushButton:pressed {{ background: {theme.felt}; }}
    QPushButton[primary="true"], QPushButton:default, QRadioButton:checked {{
        color: {theme.on_accent}; background: {theme.accent}; border-color: {theme.line};
    }}
    #draw[primary="true"] {{ background: {theme.buy}; }}
    #stand[primary="true"] {{ background: {theme.stand}; }}
    QPushButton[primary="true"]:hover, #draw[primary="true"]:hover, #stand[primary="true"]:hover {{
        background: {theme.ivory};
    }}
    QPushButton:disabled, QPushButton[primary="true"]:disabled, QRadioButton:disabled {{
        color: {theme.greyed}; background: transparent; border-color: {theme.line};
    }}
    #tool, #link, #stop {{ background: transparent; border-color: transparent; }}
    #tool {{ padding: 0; }}
    #link {{ font-weight: normal; }}
    #door, #stop {{ border-radius: {px(Spacing.M)}; }}
    #link:hover, #tool:hover, #stop:hover {{ border-color: {theme.highlight}; }}
    #stop:checked {{ background: {theme.panel}; border-color: {theme.highlight}; }}

    QCalendarWidget QWidget {{
        background: {theme.panel}; alternate-background-color: {theme.panel}; color: {theme.text};
    }}
    QCalendarWidget QToolButton {{ font-weight: bold; padding: {px(Spacing.XS)}; }}
    QCalendarWidget QToolButton::menu-indicator {{ image: none; }}
    #handoff QLabel, #handoff #title {{ color: {INK}; }}
    #handoff QPushButton {{
        color: white; background: {INK}; border-color: {INK};
        font-size: {text(FontSize.LEAD)}; padding: {px(Spacing.S)} {px(Spacing.XL)};
        border-radius: {px(Spacing.M)};
    }}

    QPushButton:focus, QPushButton[primary="true"]:focus, QRadioButton:focus, QCheckBox:focus,
    QSlider:focus, QLineEdit:focus, QTextEdit:focus, QPlainTextEdit:focus, QTreeView:focus,
    QCalendarWidget QToolButton:focus, QCalendarWidget QTableView:focus,
    #figures:focus, #link:focus, #tool:focus {{
        border-color: {theme.text};
    }}

    QMenuBar, QMenu {{ font-size: {round(FontSize.CAPTION * text_scale()) + 1}px; }}
    QMenuBar {{ background: {theme.bar}; color: {theme.muted}; border: none; }}
    QMenuBar::item {{ background: transparent; padding: {Spacing.XS}px {Spacing.M}px; }}
    QMenuBar::item:selected {{ background: {theme.accent}; color: {theme.on_accent}; }}
    QMenuBar::item:disabled {{ color: {theme.line}; }}
    """
