"""Diagrams of a state: a compass for four seats, and a row a seat otherwise."""

import re
from collections.abc import Iterable
from html import escape

from heartless._seats import seat_name
from heartless._state import State

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_LEAST_COLUMN = 16
_GAP = 3


def diagram(state: State) -> str:
    """The hands as they are now, then the widow, the trick on the table and whose turn it is."""
    ranking = "AKQJXT98765432" if state.rules.ace_high else "KQJAT987"
    hands = [_holdings(map(str, hand), ranking) for hand in state.hands]
    names = [seat_name(seat, len(hands)).capitalize() for seat in range(len(hands))]
    blocks = [[name, *hand] for name, hand in zip(names, hands, strict=True)]
    layout = _compass if len(hands) == 4 else _rows
    drawn = [*layout(blocks), ""] if any(state.hands) else []
    return "\n".join(line.rstrip() for line in [*drawn, *_notes(state, names)])


def diagram_html(state: State) -> str:
    """The same diagram for a notebook, with the red suits in red."""
    coloured = re.sub("[♥♦]", r'<span style="color:#d22">\g<0></span>', escape(diagram(state)))
    return f'<pre style="line-height:1.25">{coloured}</pre>'


def _holdings(cards: Iterable[str], ranking: str) -> list[str]:
    high_first = sorted(cards, key=lambda card: ranking.index(card[0]))
    return [
        f"{symbol} {' '.join(_rank(card) for card in high_first if card[1] == suit) or '-'}"
        for suit, symbol in _SYMBOLS.items()
    ]


def _compass(blocks: list[list[str]]) -> list[str]:
    north, east, south, west = blocks
    column = max(_LEAST_COLUMN, *(len(line) + _GAP for line in west))
    return [
        *(" " * column + line for line in north),
        *(left.ljust(2 * column) + right for left, right in zip(west, east, strict=True)),
        *(" " * column + line for line in south),
    ]


def _rows(blocks: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) + _GAP for column in zip(*blocks, strict=True)]
    return ["".join(map(str.ljust, block, widths)) for block in blocks]


def _notes(state: State, names: list[str]) -> list[str]:
    notes = []
    if any(str(card) == "XH" for hand in state.hands for card in hand):
        notes.append("X is the Joker.")
    if state.widow:
        notes.append(f"Widow: {' '.join(_card(str(card)) for card in state.widow)}")
    if state.capot is not None:
        notes.append(f"{names[state.capot]} has bid capot.")
    if state.turn is None:
        scores = (f"{score} for {name}" for name, score in zip(names, state.scores, strict=True))
        return [*notes, f"The deal is over: {', '.join(scores)}."]
    if state.trick:
        seats = (names[state.turn - len(state.trick) + n] for n in range(len(state.trick)))
        cards = (
            f"{_card(str(card))} from {seat}" for seat, card in zip(seats, state.trick, strict=True)
        )
        notes.append(f"On the table: {', '.join(cards)}")
    action = {"passing": "pass", "bidding": "bid"}.get(
        state.phase, "play" if state.trick else "lead"
    )
    return [*notes, f"{names[state.turn]} to {action}."]


def _card(card: str) -> str:
    return "Joker" if card == "XH" else _rank(card) + _SYMBOLS[card[1]]


def _rank(card: str) -> str:
    return "10" if card[0] == "T" else card[0]
