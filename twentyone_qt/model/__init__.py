"""A match as Qt objects and signals. QtCore only: nothing here draws."""
