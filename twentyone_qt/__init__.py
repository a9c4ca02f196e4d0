"""Twenty-One: blackjack with dominoes."""

__version__ = "1.2.0"
