"""Telling cards, even mistyped ones, from prose."""

import re

from heartless._game import WORDS, read_cards, read_hand_cards
from heartless.errors import HeartlessError

_CARD_WORD = re.compile(r"(?:[AKQJTX0-9SHDC♠♥♦♣.-]|joker|none)+|(?:[^.]*\.){3}[^.]*", re.IGNORECASE)
_EVIDENCE = re.compile(
    r"[♠♥♦♣]|[AKQJT0-9]\.[AKQJT0-9.-]|[.-]\.[AKQJT1-9]|joker|(?:spade|heart|diamond|club)s?\b"
    r"|(?:\b[SHDC]\W{0,3}[AKQJTX0-9]|[AKQJTX0-9][SHDC])",
    re.IGNORECASE,
)
_ANY_NAME = re.compile(r"[^:]{1,12}:|\S{3,8} ?[0-7]\b|\S{4,6}\s(?=.*[\d.♠♥♦♣])")
_DATE = re.compile(r"\b(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)\b")


def is_card_like(text: str) -> bool:
    """Whether `text` is meant as cards, even if they are mistyped."""
    if re.match(r"\s*[♠♥♦♣] ?[AKQJT0-9](?![a-z]{2})\w*(?:\s+\w{1,2}\b)*\s*(?:$|[♠♥♦♣])", text):
        return True
    text = _DATE.sub("date", text)
    words = re.findall(r'[^\s,;:/|()"]+', text)
    good = sum(len(word) for word in words if word.lower() in WORDS or _CARD_WORD.fullmatch(word))
    if 2 * good < sum(map(len, words)):
        return False
    if all(word.lower() in WORDS for word in words):
        return bool(listed_cards(text))
    if not re.search(r"[\d.♠♥♦♣]|\b[AKQJT]+[SHDC]?\b|\b[SHDC][AKQJT]|[AKQJT][shdc]|\bof\b", text):
        return bool(listed_cards(text))  # Or else it is words, such as a header's.
    return bool(_EVIDENCE.search(text) or cards_of_hand(text))


def may_be_hand(prose: str) -> bool:
    """Whether what `is_card_like` took for prose is within a slip of being a seat's cards."""
    text = _DATE.sub("some day", prose)
    if name := _ANY_NAME.match(text):
        text = text[name.end() :]
    if re.fullmatch(r"[A-Z][a-z]{3,}\W?", text):
        return False
    words = [word for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in WORDS]
    return len(re.sub("[akqjtxshdc]", "", "".join(words))) < 2


def listed_cards(text: str) -> list[str] | None:
    try:
        return read_cards(text)
    except HeartlessError:
        return None


def cards_of_hand(text: str) -> list[str] | None:
    try:
        return read_hand_cards(text)
    except HeartlessError:
        return None
