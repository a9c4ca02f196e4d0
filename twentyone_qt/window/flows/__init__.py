"""Errands of several steps, mostly through dialogs."""
