"""Cards as people type them, read into names such as `QS`."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import islice

from heartless._game.checks import is_collection, shown
from heartless.errors import HeartlessError

RANKS = "23456789TJQKA"
SUITS = "CDHS"
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}  # In the order of a written hand.
NAMES = (*(rank + suit for suit in SUITS for rank in RANKS), "XH", "no-bid", "capot")

# No list of cards is longer: every card passed, every bid made, and every card played.
MOST_CARDS = 200
TOO_MANY_CARDS = f"there are more than {MOST_CARDS} cards"

# Byte-order marks, zero-width spaces, direction marks and the DOS end-of-file mark.
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"

HAND_FORM = "spades.hearts.diamonds.clubs"

_JOKER, _VOID = "XH", "-"
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_LONGEST_CARD = len("the queen of diamonds, ")

_PLAIN = str.maketrans(
    "♤♡♢♧❤\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u201c\u201d\u2018\u2019",
    "♠♥♦♣♥-------\"\"''",
    INVISIBLE + "\ufe0e\ufe0f",  # These two choose between a suit's text and emoji forms.
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m|\x1a")
_LETTERS = str.maketrans("".join(SYMBOLS.values()), "".join(SYMBOLS))
_CARDS = {
    **{name[::-1]: name for name in NAMES if len(name) == 2},
    **{name.upper(): name for name in NAMES},
    "JOKER": _JOKER,
}
WORDS: dict[str, Sequence[str]] = {
    **dict(zip(_RANK_NAMES.split(), RANKS, strict=True)),
    **{word: suit for suit, name in _SUIT_NAMES.items() for word in (name, name[:-1])},
    "deuce": "2",
    "knave": "J",
    "joker": [_JOKER],
    "none": _VOID,
    "void": _VOID,
    **dict.fromkeys(("of", "the", "and"), ""),
}
_WORD = re.compile(r"-+|[^\s,;:/|!()-]+")
_SMALL_CARD = re.compile("(?<![iI])x")  # Not that of "six".
_VOID_WORD = re.compile(r"\b(?:none|void)\b", re.IGNORECASE)
_SUIT_MARK = re.compile("[SHDC♠♥♦♣]", re.IGNORECASE)


def tidy(text: str) -> str:
    """`text` without what editors, chat programs and terminals do to it."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    return _COLOUR_CODE.sub("", text)


def read_card(text: str) -> str:
    """One card or bid, as in `QS`, `♠q` or `queen of spades`."""
    plain = tidy(text).strip()
    if name := _short_card(plain):
        return name
    marks = [mark for word in _WORD.findall(plain) for mark in _marks(word.strip("-"))]
    if not (len(marks) == 2 and (name := _short_card("".join(marks)))):
        raise _not_a_card(text)
    return name


def read_cards(text: str) -> list[str]:
    """In the order typed: cards apart or run together, or a hand by suits or with dots."""
    text = " ".join(tidy(text).split())
    if len(text) > MOST_CARDS * _LONGEST_CARD:
        raise HeartlessError(TOO_MANY_CARDS)
    names = [_short_card(word) for word in re.findall(r"[^ ,/]+", text)]
    if all(names):
        return names
    parts = text.split(".")
    if len(parts) == len(SUITS):
        if not (_has_suit(text) and all(map(_has_suit, filter(str.strip, parts)))):
            return _by_position(parts, text)
        return _by_suit(" ".join(parts))
    if "." in text.removesuffix("."):
        raise _not_a_hand(text)
    return _by_suit(text.removesuffix("."))


def read_hand_cards(text: str) -> list[str]:
    """As `read_cards`, but a hand may also part its four suits by dashes, slashes or spaces."""
    text = tidy(text).strip()
    if "." in text or _has_suit(text) or not re.search(r"[\s,;/|-]", text):
        return read_cards(text)
    marked = re.split("[,;/|]", text)
    partings = [marked] if len(marked) > 1 else [text.split("-"), text.split()]
    readings = {tuple(_by_position(parts, text)) for parts in partings if len(parts) == len(SUITS)}
    if not readings or re.fullmatch(r"(?:(?:\w|10)[\s,]+){3}(?:\w|10)", text):
        raise _not_a_hand(text)
    if len(readings) > 1:
        raise HeartlessError(
            f"cannot tell if the dashes or the spaces part the suits of {shown(text)}: use dots"
        )
    return list(readings.pop())


def read_with_small_cards(text: str) -> list[str]:
    """As `read_hand_cards`, but `Qxx` is allowed. Each x comes back with its suit, as in `xS`."""
    # Each x is read as a two. Reading it again as a three shows which of the twos they were.
    twos, threes = (read_hand_cards(_SMALL_CARD.sub(rank, text)) for rank in "23")
    return [two if two == three else f"x{two[1]}" for two, three in zip(twos, threes, strict=True)]


def read_suits(suits: object) -> set[str]:
    """The letters of `"D"`, `"♠♥"`, `"clubs, hearts"`, or a list of such."""
    words = list(islice(suits, MOST_CARDS)) if is_collection(suits) else [suits]
    if all(isinstance(word, str) for word in words):
        text = tidy(" ".join(map(str, words)))
        marks = {mark for word in re.findall(r"[^\s,;/+&]+", text) for mark in _marks(word)}
        if marks <= set(SUITS):
            return marks
    raise HeartlessError(f"{shown(suits)} does not name suits: write them as in D, SH or clubs")


def _short_card(word: str) -> str:
    # A small x is any low card to a card player, so it is never read as the Joker.
    if "x" in word:
        return ""
    return _CARDS.get(word.translate(_LETTERS).upper().replace("10", "T"), "")


def _has_suit(text: str) -> bool:
    return bool(_SUIT_MARK.search(_VOID_WORD.sub("", text)))


def _marks(word: str) -> Sequence[str]:
    """A word's ranks, suits and voids, a character each. Other characters are left in."""
    if word.startswith("-"):
        return _VOID
    if word.lower() in WORDS:
        return WORDS[word.lower()]
    marks: list[str] = []
    for mark in re.findall("(?i:joker|none$|void$)|10|.", word.translate(_LETTERS)):
        marks += WORDS.get(mark.lower()) or [{"10": "T", "x": "x"}.get(mark, mark.upper())]
    return marks


def _by_position(holdings: Sequence[str], hand: str) -> list[str]:
    cards: list[str] = []
    for holding, suit in zip(holdings, SYMBOLS, strict=True):
        for rank in (mark for word in re.findall(r"[^\s,-]+", holding) for mark in _marks(word)):
            if rank in (_JOKER, "X", "x", *RANKS):
                cards.append(_card(rank, suit, cards, hand))
            elif rank != _VOID:
                raise HeartlessError(
                    f"{rank!r} is not a rank, in the {_SUIT_NAMES[suit]} of {shown(hand)}"
                )
    return cards


def _by_suit(text: str) -> list[str]:
    words = [marks for word in _WORD.findall(text) if (marks := _checked_marks(word))]
    marks = [mark for word in words for mark in word if mark != _JOKER]
    if marks == [_VOID] and len(words) == 1:
        return []
    if not any(mark in SYMBOLS for mark in marks):
        if marks or not words:
            raise _not_a_card(text)
    elif marks[0] not in SYMBOLS:
        # Read backwards, ranks before their suit are ranks after it.
        return _after_suits([word[::-1] for word in words[::-1]], text, backwards=True)[::-1]
    return _after_suits(words, text, backwards=False)


def _checked_marks(word: str) -> Sequence[str]:
    marks = _marks(word)
    for mark in marks:
        if mark not in (_JOKER, _VOID, "X", "x", *RANKS, *SUITS):
            raise HeartlessError(
                f"{shown(word)} is not a card: {mark!r} is not a rank or a suit", code="not-a-card"
            )
    return marks


def _after_suits(words: Sequence[Sequence[str]], text: str, backwards: bool) -> list[str]:
    cards: list[str] = []
    suits: list[str] = []
    is_empty: list[bool] = []
    takes_ranks = False
    for word in words:
        has_suit = any(mark in SYMBOLS for mark in word)
        for mark in word:
            if mark in SYMBOLS:
                suits.append(mark)
                is_empty.append(True)
            elif mark == _JOKER:
                cards.append(_JOKER)
            elif mark == _VOID and suits:
                is_empty[-1] = False
            elif word[0] in SYMBOLS or (takes_ranks and not has_suit):
                cards.append(_card(mark, suits[-1], cards, text))
                is_empty[-1] = False
            else:
                raise HeartlessError(
                    f"cannot tell the suit of {mark!r} in {shown(text)}: give each card its own"
                )
        if has_suit:
            # In "AS K QH", the king may be a card whose suit was forgotten.
            takes_ranks = not (backwards and len(word) > 1)
    # A suit with nothing after it is a void only in a whole hand; elsewhere it is a slip.
    if any(is_empty) and sorted(suits) != sorted(SUITS):
        raise _not_a_card(text)
    return cards


def _card(rank: str, suit: str, earlier: Sequence[str], text: str) -> str:
    if rank == _JOKER or (rank + suit == _JOKER and _JOKER not in earlier):
        return _JOKER
    if rank in "xX":
        raise HeartlessError(
            f"{rank!r} in {shown(text)} does not say which small card it is: give its rank "
            "(only one capital X, among the hearts, is the Joker)"
        )
    return rank + suit


def _not_a_card(text: str) -> HeartlessError:
    return HeartlessError(
        f"{shown(text)} is not a card: write its rank and suit, as in QS, TD or XH",
        code="not-a-card",
    )


def _not_a_hand(text: str) -> HeartlessError:
    return HeartlessError(
        f"cannot read {shown(text)} as a hand: write {HAND_FORM}, or name each suit"
    )
