"""Start-up, and the router: the only code that knows every feature."""
