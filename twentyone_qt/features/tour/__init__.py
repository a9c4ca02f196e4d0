"""The tour: its stops, its stars and the guided game."""
