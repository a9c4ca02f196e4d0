"""Looking back at a match: its review, its mistakes and its replay."""
