"""The screens that set up a match and show its result. Play again joins matches in an evening."""
