"""Setting up a match, its result, and the evening that Play again makes of several."""
