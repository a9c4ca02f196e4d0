"""The estimate of each move's worth, wherever the game is not solved."""
