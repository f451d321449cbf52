"""One deal, from text to a record."""

from collections.abc import Mapping
from typing import Any

from heartless._hands import read_hand, write_hand
from heartless._options import check_names
from heartless._rules import Rules
from heartless.errors import InvalidDeal
from heartless.formats import _json, _pbn

# A full deal with every card played is under a thousand characters; the rest is room for notes.
MAX_RECORD_LENGTH = 1_000_000
TOO_LONG = f"a deal or record may be at most {MAX_RECORD_LENGTH:,} characters long"

# Byte-order marks, zero-width spaces, direction marks and the DOS end-of-file mark.
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


def parse_deal(
    text: str, rules: Rules | str = "hearts", *, options: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """The record that `text` holds, as a PBN deal string or as JSON.

    `rules`, or a game's name with its `options`, gives the pack that fills a hand written as `-`.
    Only the form is checked here; `State.from_record` checks that the deal is possible.
    """
    if not isinstance(text, str):
        raise TypeError(f"a deal is read from a str, not from {type(text).__name__}")
    if len(text) > MAX_RECORD_LENGTH:
        raise InvalidDeal(TOO_LONG)
    visible = text.translate(dict.fromkeys(map(ord, INVISIBLE))).strip()
    if not visible:
        raise InvalidDeal("there is no deal: the text is empty")
    if visible.startswith("{"):
        record: dict[str, Any] = _json.decode(text.strip().strip(INVISIBLE).strip())
        return record
    hands = _pbn.read_hands(visible)
    if _pbn.LEFT_OUT in hands:
        hands[hands.index(_pbn.LEFT_OUT)] = _rest_of_pack(hands, rules, options or {})
    return {"hands": hands}


def _rest_of_pack(hands: list[str], rules: Rules | str, options: Mapping[str, Any]) -> str:
    given = [hand for hand in hands if hand != _pbn.LEFT_OUT]
    if len(given) < len(hands) - 1:
        raise InvalidDeal("only one hand may be left out as -")
    if not isinstance(rules, Rules):
        check_names(options)
        rules = Rules(rules, **{"players": len(hands), **options})
    if rules.players != len(hands):
        raise InvalidDeal(f"there are {len(hands)} hands for {rules.players} players")
    if rules.widow_size:
        raise InvalidDeal("a hand cannot be left out in a game with a widow: give every hand")
    rest = int(rules.pack)
    for hand in given:
        if _pbn.hand_size(hand) != rules.hand_size:
            raise InvalidDeal(
                f"a hand can be left out only of a full deal, with {rules.hand_size} cards each, "
                f"and {hand} has {_pbn.hand_size(hand)}"
            )
        rest &= ~read_hand(hand)
    return write_hand(rest, rules.ace_high)
