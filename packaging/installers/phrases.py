"""What the installers say, and its translations, which are in the game's own catalogues."""

from xml.etree import ElementTree

from bootstrap import ROOT

PHRASES = {
    "generic_name": "Domino Blackjack",
    "comment": "Play blackjack with dominoes",
    "file_type": "Twenty-One match",
    "running": "Twenty-One is running. Close it, then press Retry.",
}


def translations(phrase: str) -> dict[str, str]:
    """By language, for all but English."""
    return {
        catalogue.stem: message.findtext("translation", "")
        for catalogue in sorted(ROOT.glob("resources/languages/*.ts"))
        for message in ElementTree.parse(catalogue).iter("message")
        if message.findtext("source") == PHRASES[phrase]
    }
