"""The players' data, as every other feature uses it."""
