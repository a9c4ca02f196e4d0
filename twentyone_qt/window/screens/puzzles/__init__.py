"""The calendar of puzzles, a day's puzzles, and practice."""
