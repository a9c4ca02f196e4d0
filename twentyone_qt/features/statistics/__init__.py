"""Each person's statistics."""
