"""The words that Python's own messages share with the core's reports."""

from collections.abc import Iterable

from heartless import _core
from heartless._game.cards import Card
from heartless._game.rules import Rules

counted = _core.counted


def card_faces(rules: Rules, cards: Iterable[Card]) -> str:
    """In the order of a diagram: spades first, and each suit from high to low."""
    return _core.card_faces(rules._core, list(cards))


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def harmless(text: str) -> str:
    """`text` with a blot for each character that would steer a terminal, but for line ends."""
    return _core.harmless(text.encode(errors="surrogatepass"))
