"""Cards and sets of cards, which mean the same in every game."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import total_ordering
from itertools import islice
from typing import TYPE_CHECKING, Any, NoReturn, SupportsIndex, overload

from heartless import _core
from heartless._game.checks import as_int, is_collection, shown, whole_number
from heartless._game.spelling import (
    HAND_FORM,
    MOST_CARDS,
    NAMES,
    RANKS,
    SYMBOLS,
    TOO_MANY_CARDS,
    read_card,
    read_cards,
    read_hand_cards,
    read_suits,
)
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal

CardLike = SupportsIndex | str
CardsLike = CardLike | Iterable[CardLike]


@total_ordering
class Card:
    """A card, or one of the two bids: `Card("QS")`, `Card("10♥")`, `Card(49)`.

    `int(card)` is its index and `str(card)` its name, to which it also compares equal.
    """

    __slots__ = ("_index", "_name")
    _index: int
    _name: str

    def __new__(cls, card: CardLike) -> Card:
        return CARDS[_index_of(card)]

    @property
    def rank(self) -> str | None:
        """One of `23456789TJQKA`, or `X` for the Joker. None for a bid."""
        return self._name[0] if len(self._name) == 2 else None

    @property
    def suit(self) -> str | None:
        """One of `CDHS`. None for a bid."""
        return self._name[1] if len(self._name) == 2 else None

    def __index__(self) -> int:
        return self._index

    def __eq__(self, other: object) -> bool:
        return self._name == other if isinstance(other, str) else self is other

    def __lt__(self, other: Card) -> bool:
        return self._index < other._index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._name)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self._name,)

    def __str__(self) -> str:
        return self._name

    def __format__(self, spec: str) -> str:
        return format(self._name, spec)

    def __repr__(self) -> str:
        return f"Card({self._name!r})"

    def _repr_html_(self) -> str:
        if self.suit is None:
            return self._name
        colour = ' style="color: #d22"' if self.suit in "DH" else ""
        face = "Joker" if self is JOKER else f"{self.rank}{SYMBOLS[self.suit]}"
        return f"<span{colour}>{face}</span>"


def _intern(index: int) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "_index", index)
    object.__setattr__(card, "_name", NAMES[index])
    return card


CARDS = tuple(map(_intern, range(len(NAMES))))
JOKER = CARDS[NAMES.index("XH")]

_INDEXES = {name: index for index, name in enumerate(NAMES)}


def _index_of(card: object) -> int:
    if isinstance(card, str):
        return _INDEXES[card if card in _INDEXES else read_card(card)]
    index = as_int(card)
    if index is None or not 0 <= index < len(CARDS):
        raise HeartlessError(
            f"{shown(card)} is not a card: give a name such as 'QS', "
            f"or an index from 0 to {len(CARDS) - 1}",
            code="not-a-card",
        )
    return index


def card_list(cards: object) -> list[Card]:
    """In the order given, the cards of some typed text, of an iterable, or of one card."""
    if isinstance(cards, str):
        cards = read_cards(cards)
    given = list(islice(cards, MOST_CARDS + 1)) if is_collection(cards) else [cards]
    if len(given) > MOST_CARDS:
        raise HeartlessError(TOO_MANY_CARDS)
    return [CARDS[_index_of(card)] for card in given]


def card_names(cards: Iterable[SupportsIndex]) -> str:
    return " ".join(NAMES[card] for card in cards)


class Cards(_core.CardSet, Set[Card], Sequence[Card]):
    """An immutable set of cards: `Cards("QS KS")`. It is also a sequence, in order of index.

    `int(cards)` is its bitboard, in which each card's index is its bit.
    """

    __slots__ = ()

    def __new__(cls, cards: CardsLike = ()) -> Cards:
        if type(cards) is Cards:  # A subclass could misreport its bits.
            return cards
        return from_bits(sum({1 << card._index for card in card_list(cards)}))

    @staticmethod
    def from_bits(bits: SupportsIndex) -> Cards:
        """The cards of a bitboard, such as `int(cards)` or an entry of `Batch.hands`."""
        return from_bits(whole_number(bits, "bits", 0, (1 << len(CARDS)) - 1, HeartlessError))

    def suit(self, suit: str) -> Cards:
        """Those of one suit: `"S"`, `"♠"` or `"spades"`. The Joker is a heart."""
        if len(letters := read_suits(suit)) != 1:
            raise HeartlessError(f"{shown(suit)} does not name one suit, such as S or spades")
        return from_bits(int(self) & _SUIT_BITS[letters.pop()])

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths of the spades, hearts, diamonds and clubs."""
        return tuple((int(self) & bits).bit_count() for bits in _SUIT_BITS.values())

    def dotted(self) -> str:
        """As spades.hearts.diamonds.clubs, each from the ace down: `"AQ2.T93..KJ"`."""
        return _core.dotted(int(self), ace_high=True)

    if TYPE_CHECKING:  # The core supplies these.

        def __int__(self) -> int: ...
        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[Card]: ...
        @overload
        def __getitem__(self, place: int) -> Card: ...
        @overload
        def __getitem__(self, place: slice) -> Sequence[Card]: ...
        def __getitem__(self, place: int | slice) -> Card | Sequence[Card]: ...
        def __and__(self, other: CardsLike | Set[Any]) -> Cards: ...
        def __or__(self, other: CardsLike | Set[Any]) -> Cards: ...
        def __xor__(self, other: CardsLike | Set[Any]) -> Cards: ...
        def __sub__(self, other: CardsLike | Set[Any]) -> Cards: ...
        def __rand__(self, other: CardsLike | Set[Any]) -> Cards: ...
        def __ror__(self, other: CardsLike | Set[Any]) -> Cards: ...
        def __rxor__(self, other: CardsLike) -> Cards: ...  # type: ignore[override]
        def __rsub__(self, other: CardsLike | Set[Any]) -> Cards: ...

    def __contains__(self, card: object) -> bool:
        try:
            return bool(int(self) >> _index_of(card) & 1)
        except HeartlessError:
            return False

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Cards):
            return int(self) == int(other)
        return frozenset(self) == other if isinstance(other, Set) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[type[Cards], tuple[str]]:
        return Cards, (str(self),)

    def __str__(self) -> str:
        return card_names(self)

    def __repr__(self) -> str:
        return f"Cards({str(self)!r})"

    def _repr_html_(self) -> str:
        return " ".join(card._repr_html_() for card in self) or "no cards"


def from_bits(bits: int) -> Cards:
    cards: Cards = _core.CardSet.__new__(Cards, bits)  # type: ignore[no-untyped-call]
    return cards


def _read_move(move: object) -> int:
    try:
        return _index_of(move)
    except HeartlessError as error:
        raise IllegalMove(str(error), code="not-a-card") from None


_core.adopt_card_types(list(CARDS), Cards, _INDEXES, _read_move)


CLEAN_HAND = rf"(?:[{RANKS}]{{0,13}}\.){{3}}[{RANKS}]{{0,13}}"

_CLEAN_HAND = re.compile(CLEAN_HAND)
_CLEAN_CARDS = re.compile(rf"(?:[{RANKS}][CDHS](?: |\Z)){{0,{MOST_CARDS}}}")
_SUIT_BITS = {suit: sum(1 << int(card) for card in CARDS if card.suit == suit) for suit in SYMBOLS}


def strict_cards(cards: object) -> str:
    """Cards in any form that `card_list` takes, as the core reads them."""
    is_clean = isinstance(cards, str) and _CLEAN_CARDS.fullmatch(cards)
    return str(cards) if is_clean else card_names(card_list(cards))


def strict_hand(hand: object) -> str:
    is_clean = isinstance(hand, str) and _CLEAN_HAND.fullmatch(hand)
    return str(hand) if is_clean else " ".join(hand_cards(hand))


def hand_cards(hand: object) -> list[str]:
    """The names in a hand, typed in any form or listed, in the order given."""
    if isinstance(hand, str):
        if not _CLEAN_HAND.fullmatch(hand):
            return read_hand_cards(hand)
        holdings = zip(hand.split("."), SYMBOLS, strict=True)
        return [rank + suit for ranks, suit in holdings for rank in ranks]
    if not is_collection(hand):
        raise InvalidDeal(f"{shown(hand)} is not written as {HAND_FORM}")
    return list(map(str, card_list(hand)))


def deal_string(hands: Sequence[str]) -> str:
    """A record's hands on one line, as PBN has them."""
    return ("N:" if len(hands) == 4 else "") + " ".join(hands)
