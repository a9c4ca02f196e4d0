"""The solver of the two-seat game. The game ships only what it finds."""
