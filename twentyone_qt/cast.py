"""The names and looks that there are to give to those at the table."""

from twentyone_qt.engine.setup import BEGINNER, MASTER, REGULAR

CAST = {
    BEGINNER: ("Pip", "Dot", "Button", "Pebble", "Sprout"),
    REGULAR: ("Ivory", "Ebony", "Bones", "Spinner", "Rusty"),
    MASTER: ("Duchess", "Baron", "Sphinx", "Maestro", "Oracle"),
}
"""The computers: enough of each level to fill a table."""
COLOURS = ("sky", "coral", "mint", "violet", "orange", "pink", "teal", "lime")
EMBLEMS = ("star", "heart", "moon", "bolt", "clover", "diamond", "sun", "drop")
