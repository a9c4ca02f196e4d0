"""How Beginner, Regular and the named computer characters choose their moves."""
