"""What every screen is made from: its base classes, the commands and the pages."""
