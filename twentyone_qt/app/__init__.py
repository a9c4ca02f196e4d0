"""Starts the application, and connects the features to each other and to the window."""
