"""Work on whole matches."""
