"""What every page of the window has: a style, cards, a banner and announcements."""
