"""The main window, which wires the model to the scene."""
