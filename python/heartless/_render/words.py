"""Seats, cards and games as a player says them. The core has those that its reports use too."""

from collections.abc import Iterable

from heartless import _core
from heartless._game.cards import JOKER, Card
from heartless._game.rules import Rules

card_face = _core.card_face
counted = _core.counted
estimate_text = _core.estimate_text
game_summary = _core.game_summary
listed = _core.with_and
setting = _core.setting


def seat_title(rules: Rules, seat: int) -> str:
    return _core.seat_title(rules._core, seat)


def card_faces(rules: Rules, cards: Iterable[Card]) -> str:
    """In the order of a diagram: spades first, and each suit from high to low."""
    return _core.card_faces(rules._core, list(cards))


def hand_line(rules: Rules, hand: Iterable[Card]) -> str:
    """A hand on one line, where there is room to spell out the Joker."""
    suits = map(" ".join, _core.holdings(rules._core, list(hand)))
    return "   ".join(suits).replace(str(JOKER.rank), "Joker")


def cards_by_seat(rules: Rules, leader: int, cards: Iterable[Card], you: int | None = None) -> str:
    seated = ((seat % rules.players, card) for seat, card in enumerate(cards, leader))
    return ", ".join(
        f"{'You' if seat == you else seat_title(rules, seat)} {card_face(card)}"
        for seat, card in seated
    )


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def game_title(rules: Rules) -> str:
    return _core.game_title(rules._core)


def title(rules: Rules, place: str = "") -> str:
    return _core.title(rules._core, harmless(place))


def harmless(text: str) -> str:
    """`text` with a blot for each character that would steer a terminal, but for line ends."""
    return _core.harmless(text.encode(errors="surrogatepass"))
