"""The search that estimates each move's worth wherever the game has no exact solution."""
