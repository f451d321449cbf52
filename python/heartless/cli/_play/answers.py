"""Reading what the player types."""

import re
import sys

import heartless as hl
from heartless._render.words import card_name, counted
from heartless.cli._output import printable
from heartless.formats import parse_cards

_BIDS = {
    **dict.fromkeys(("yes", "y", "capot"), "capot"),
    **dict.fromkeys(("no", "n", "no-bid", "no bid", "pass"), "no-bid"),
}


def ask(question: str) -> str:
    """One line, with single spaces. The end of input raises EOFError."""
    if sys.stdin is None:
        raise EOFError
    answer = input(printable(f"{question} > ", sys.stdout))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal has echoed the end of the line.
    return " ".join(answer.replace("\ufeff", "").split())


def read_moves(answer: str, state: hl.State, count: int) -> list[hl.Card]:
    """The `count` moves that `answer` names. If they cannot be made, the error says why."""
    legal = state.legal_moves()
    if state.phase == "bidding":
        if answer.lower() not in _BIDS:
            raise hl.HeartlessError("answer yes to bid capot, or no")
        return [hl.Card(_BIDS[answer.lower()])]
    if not answer and len(legal) == 1:
        return list(legal)
    # A hand holds no unknown small cards, so here an x can only be the Joker.
    cards = parse_cards(re.sub(r"(?<![iI])x", "X", answer))
    if len(cards) != count:
        example = " ".join(str(card) for card in legal[:count])
        raise hl.HeartlessError(f"name {counted(count, 'card')}, as in {example}")
    assert state.turn is not None
    trial = state.copy()
    for number, card in enumerate(cards):
        # The engine's own reason could tell where a card is, such as in another seat's pass.
        if card not in state.hands[state.turn]:
            raise hl.HeartlessError(f"you do not hold {card_name(card)}")
        if card in cards[:number]:
            raise hl.HeartlessError(f"{card_name(card)} is named twice")
        trial.push(card)
    return cards
