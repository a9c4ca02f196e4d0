"""The daily puzzles and practice."""
