"""The error that ends the program with one line on standard error."""


class CommandError(Exception):
    """Ends a command with this message on standard error, and exit status 2."""

    STATUS = 2
