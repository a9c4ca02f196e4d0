"""The feature that plays the current match, for one person or several who share a screen."""
