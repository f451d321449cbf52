"""The keys of a record, and the slips that people make in them."""

from collections.abc import Iterable

from heartless._game.checks import shown
from heartless.errors import InvalidDeal

KEYS = (
    *("version", "meta", "game", "options", "hands", "widow", "dealer", "capot", "side"),
    *("passing", "passes", "bids", "plays", "leader", "broken", "taken"),
)
_SLIPS = {"pass": "passes", "passed": "passes", "played": "plays", "lead": "leader"}

# One letter away from a key, but words in their own right.
_OTHER_WORDS = {"name", "same", "site", "size", "beta", "header", "reader", "token", "ids", "bias"}


def check_keys(keys: Iterable[object]) -> None:
    """Unknown keys are ignored, so a misspelt one would silently change the deal."""
    for key in keys:
        if isinstance(key, str) and key not in KEYS and (meant := meant_key(key.strip().lower())):
            raise InvalidDeal(f"a record has no key {shown(key)}: did you mean {meant!r}?")


def meant_key(word: str) -> str | None:
    if word in _OTHER_WORDS:
        return None
    return _SLIPS.get(word) or next((key for key in KEYS if _within_one_edit(word, key)), None)


def _within_one_edit(a: str, b: str) -> bool:
    """Whether adding, dropping or changing a letter, or swapping two, turns `a` into `b`."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b
