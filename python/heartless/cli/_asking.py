"""Asking a person at the terminal for a move."""

import re
import sys

import heartless as hl
from heartless._advice import BID_WORDS
from heartless.cli._output import printable
from heartless.formats import parse_cards


def ask(question: str) -> str:
    """One line, with single spaces. The end of input raises EOFError."""
    if sys.stdin is None:
        raise EOFError
    answer = input(printable(f"{question} > ", sys.stdout))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal has echoed the end of the line.
    return " ".join(answer.replace("\ufeff", "").split())


def typed_moves(answer: str, phase: str) -> list[hl.Card]:
    if phase == "bidding":
        if answer.lower() not in BID_WORDS:
            raise hl.HeartlessError("answer yes to bid capot, or no")
        return [hl.Card(BID_WORDS[answer.lower()])]
    # A hand holds no unknown small cards, so here an x can only be the Joker.
    return parse_cards(re.sub(r"(?<![iI])x", "X", answer))
