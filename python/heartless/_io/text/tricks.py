"""Telling tricks from hands, and putting the cards that lines play into tricks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from heartless import _core
from heartless._game.checks import at, shown
from heartless._game.spelling import read_cards
from heartless._io.seating import MOST_HANDS, Label, hand_in
from heartless._io.text.grammar import CARD_KEYS
from heartless._io.text.lines import Kind, Line
from heartless.errors import InvalidDeal

SMALLEST_DEAL = 30
_NUMBER = re.compile(r"\d(?:\.\d{1,9})?[Ee]\+0\d|\d{1,9}")  # A spreadsheet may write 1.2E+01.
_VOID = re.compile(r"(?:[♠♥♦♣]|\b[SHDC]):? ?(?:-(?! ?\w[♠♥♦♣])|none)")


@dataclass
class Trick:
    number: int | None = None
    cards: list[str] = field(default_factory=list)
    seats: list[Label | None] = field(default_factory=list)
    leader: Label | None = None
    winner: Label | None = None


def cards_played(line: Line) -> list[str]:
    """Its cards, if they could be a trick. A hand may have voids, or ranks that share a suit."""
    texts = [fact.text for fact in line.said(*CARD_KEYS)]
    cards, text = [card for text in texts for card in hand_in(text) or ()], " ".join(texts)
    marks = len(re.findall("[SHDC♠♥♦♣]|joker", text, re.IGNORECASE))
    is_hand = line.said("hand") or _VOID.search(text)
    is_trick = all(texts) and len(cards) <= min(marks, MOST_HANDS + 1) and not is_hand
    return cards if is_trick or line.kind is Kind.PLAY else []


def number_of(line: Line) -> int | None:
    number = _NUMBER.search("".join(fact.text for fact in line.said("number")))
    return round(float(number[0])) if number else None


def are_tricks(lines: Sequence[Line], hands: Sequence[set[str]], has_passed: bool) -> bool:
    """Whether rows that do not say what they are are tricks, and not the hands of a deal."""
    rows = [cards_played(line) for line in lines]
    cards, held = [card for row in rows for card in row], set[str]().union(*hands)
    owners, width = [line.said(*CARD_KEYS)[0].who for line in lines], len(rows[0])
    if width == 1 and owners[0] is None:
        return False
    if len(hands) == 1:  # Under a lone hand, a row is one more of its suits, or another hand.
        is_its_suit = {card[1] for card in rows[0]}.isdisjoint(card[1] for card in held)
        is_mixed = len({card[1] for card in held}) > 1 and not is_its_suit
        if len(held) > width + 1 and (owners[0] is not None or is_mixed):
            return True
    # A trick has a card from each hand, of which one may be left out. Passes upset that.
    shares = [len(hand.intersection(cards[: max(width, 3)])) for hand in hands]
    if sum(shares) >= max(width - 1, 2) and (has_passed or max(shares) == 1):
        return True
    is_rest = width in (1, len(hands)) and held.isdisjoint(cards) and hands and all(hands)
    if is_rest and len(held.union(cards)) >= SMALLEST_DEAL:
        return True  # The hands are what is left after the tricks.
    if len(rows) <= MOST_HANDS:  # Hands, read as tricks, all but never follow suit.
        return len(cards) >= SMALLEST_DEAL and _core.could_be_played(" ".join(cards), width)
    (size, alike), seats = Counter(map(len, rows)).most_common(1)[0], len(set(owners))
    is_round_and_round = seats >= 3 and owners[seats:] == owners[:-seats]
    is_trick_sized = size >= 3 or (size == 1 and 3 <= seats <= MOST_HANDS)
    return is_trick_sized and 4 * alike >= 3 * len(rows) and not is_round_and_round


def tricks_in(lines: Sequence[Line]) -> tuple[list[Trick], Label | None]:
    """The tricks, and any seat that is said to lead after the last of them."""
    tricks, is_open, leader = list[Trick](), False, None
    for line in lines:
        number, plays = number_of(line), line.said(*CARD_KEYS)
        is_row, last = len(cards_played(line)) > 1, tricks[-1].number if tricks else None
        if number not in (None, last) and last not in (None, (number or 0) - 1):
            raise InvalidDeal(f"trick {last} is followed by trick {number}")
        if number not in (None, last) or (plays and (not is_open or (is_row and last is None))):
            tricks.append(Trick(number))
            is_open = not is_row
        for key, text, who, _, _ in plays:
            if tricks[-1].cards and (key == "lead" or who in {*tricks[-1].seats} - {None}):
                tricks.append(Trick())
            with at(f"cannot read {shown(line.text)} as a trick", InvalidDeal):
                cards = read_cards(text)
            tricks[-1].cards += cards
            tricks[-1].seats += [who, *[None] * len(cards)][: len(cards)]
            leader = who if key == "lead" else leader
        leader = next((fact.who for fact in line.said("leader")), leader)
        if plays and leader is not None:
            tricks[-1].leader, leader = leader, None
        for key, text, who, _, _ in line.said("winner", "last") if tricks else ():
            if plays or text or line is not lines[-1]:  # "South wins" may be about the game.
                tricks[-1].winner, is_open = who, False
            if key == "last" and len(lines) > 1 and not lines[1].said("winner", "last"):
                raise InvalidDeal(f"in {shown(line.text)}, say whether the last seat led or won")
    return [trick for trick in tricks if trick.cards or trick is not tricks[-1]], leader
