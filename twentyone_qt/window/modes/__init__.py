"""What runs the table: the lobby, a match, the guided game, a practice or a replay."""
