"""Watching a position played out."""
