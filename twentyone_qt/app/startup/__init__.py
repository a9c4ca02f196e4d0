"""What runs before the window opens."""
