"""The lobby, where a way to play is picked."""
