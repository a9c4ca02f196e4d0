"""The files that the game ships with."""
