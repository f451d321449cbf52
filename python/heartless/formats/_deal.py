"""One deal, from text to a record."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from heartless.errors import HeartlessError
from heartless.formats import _json, _pbn

if TYPE_CHECKING:
    from heartless import Rules

# A full deal with every card played is under a thousand characters; the rest is room for notes.
MAX_RECORD_LENGTH = 1_000_000
TOO_LONG = f"a deal or record may be at most {MAX_RECORD_LENGTH:,} characters long"

# Byte-order marks, zero-width spaces, direction marks and the DOS end-of-file mark.
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


def parse_deal(text: str, rules: Rules | str = "hearts") -> dict[str, Any]:
    """The record that `text` holds, as a PBN deal string or as JSON.

    `rules`, or a game's name, gives the pack from which a hand written as `-` is filled.
    Only the form is checked here; `State.from_record` checks that the deal is possible.
    """
    if not isinstance(text, str):
        raise TypeError(f"a deal is read from a str, not from {type(text).__name__}")
    if len(text) > MAX_RECORD_LENGTH:
        raise HeartlessError(TOO_LONG)
    visible = text.translate(dict.fromkeys(map(ord, INVISIBLE))).strip()
    if not visible:
        raise HeartlessError("there is no deal: the text is empty")
    if visible.startswith("{"):
        record: dict[str, Any] = _json.decode(text.strip().strip(INVISIBLE).strip())
        return record
    hands = _pbn.read_hands(visible)
    if _pbn.LEFT_OUT in hands:
        hands[hands.index(_pbn.LEFT_OUT)] = _rest_of_pack(hands, rules)
    return {"hands": hands}


def _rest_of_pack(hands: list[str], rules: Rules | str) -> str:
    from heartless import Rules, State  # They read text with this module.

    given = [hand for hand in hands if hand != _pbn.LEFT_OUT]
    if len(given) < len(hands) - 1:
        raise HeartlessError("only one hand may be left out as -")
    if isinstance(rules, str):
        rules = Rules(rules, players=len(hands))
    full_deal = State.random(rules, seed=0).to_record()
    if full_deal.get("widow"):
        raise HeartlessError("a hand cannot be left out in a game with a widow: give every hand")
    size = _pbn.hand_size(full_deal["hands"][0])
    for hand in given:
        if _pbn.hand_size(hand) != size:
            raise HeartlessError(
                f"a hand can be left out only of a full deal, with {size} cards each, "
                f"and {hand} has {_pbn.hand_size(hand)}"
            )
    return ".".join(
        "".join(rank for rank in "AKQJXT98765432" if rank in in_pack and rank not in held)
        for in_pack, held in zip(_by_suit(full_deal["hands"]), _by_suit(given), strict=True)
    )


def _by_suit(hands: list[str]) -> list[str]:
    return ["".join(suit) for suit in zip(*(hand.split(".") for hand in hands), strict=True)]
