"""Figures and events put into words, for the screen, the screen reader and the terminal."""
