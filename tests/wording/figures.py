"""Reads the facts out of a sentence, so that a test outlives its wording."""

import re

from helpers import NAMES

_FACT = re.compile(rf"(\d-\d|\b(?:{'|'.join(NAMES)})\b)|(−?\d+(?:,\d{{3}})*(?:\.\d+)?)")


def figures(*sentences):
    """The numbers, tiles and names, in order."""
    return [
        word or float(amount.replace("−", "-").replace(",", ""))
        for word, amount in _FACT.findall(" ".join(sentences))
    ]
