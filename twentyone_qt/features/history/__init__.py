"""The History feature, which lists the saved matches."""
