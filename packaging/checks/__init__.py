"""What check.py runs: each installs or starts the game, and plays it."""
