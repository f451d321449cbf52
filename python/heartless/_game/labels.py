"""Telling a user's own labels from keys that describe the deal, which may not be passed over."""

import re
from collections.abc import Mapping

from heartless._game.checks import name_key
from heartless._game.options import OPTIONS
from heartless._game.rules import game_named

# With one of these words, a key says something about the deal whatever its value is.
_OF_RULES_OR_SEATS = re.compile(
    r"\b(?:broken|rules?|ruleset|variant|variation|options?|settings|dealer|leader|kitty|widow"
    r"|capot|passing|passes|direction|history|pass (?:dir|type|way|to)|game (?:type|name|mode)"
    r"|(?:to|on) (?:play|move|lead|act)|whose turn|clockwise"
    r"|(?:first|next|current|starting|start|active|lead|leading) (?:player|seat))\b"
)
# With one of these, it does so if it holds cards.
_OF_PLAY = re.compile(
    r"\b(?:tricks?|plays?|played|moves|actions?|log|events|rounds?|lead|led|table|cards?|hands?"
    r"|deal|pass|passed|received|taken|captured|won|discards?|discarded|gone|piles?|players|bonus)\b"
)
_OF_AN_ANSWER = re.compile(
    r"\b(?:best|worst|right|good|bad|legal|avoid|answer|solution|optimal|correct|expected"
    r"|predicted|suggested|line|pv|label|notes?|comments?|remarks?|title|id|index|counts?|scores?)\b"
)
_CARD = re.compile(
    r"(?<![A-Za-z\d])(?:(?:10|[2-9TJQKA])[SHDCshdc♠♥♦♣]|[SHDC♠♥♦♣](?:10|[2-9TJQKA]))"
)
_CARD_OBJECT = re.compile(
    r"(?i)'(?:suit|card)':| of (?:spade|heart|diamond|club)s|[2-9TJQKA]\.\w*\."
)
_OF_A_MATCH = ("target", "length", "reset_to", "slam_choice")  # These change no deal.
_OPTION_OF = {name_key(name): name for name in OPTIONS if name not in _OF_A_MATCH}
_KINDS = ("game", "type", "mode", "kind")
_MOST_IN_A_LABEL = 8


def describes_deal(key: str, value: object) -> bool:
    """Whether a key that no record has seems to give a deal's cards, plays, passes or rules."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+|(?=\d)", " ", key[:100]).lower()
    is_empty = value is None or (isinstance(value, str | list | dict) and not value)
    if is_empty or _OF_AN_ANSWER.search(words):
        return False
    if _OF_RULES_OR_SEATS.search(words) or option_named(key, value):
        return True
    if isinstance(value, str):
        # Basic, spot and the like are everyday words too.
        is_everyday = value.isalpha() and len(value) < 7 and words not in _KINDS
        if game_named(value) and not is_everyday and words != "row":
            return True
        if re.search(r"\bpass\b", words) and re.search(r"(?i)left|right|across|each", value):
            return True
    text = _beginning(value)
    cards = len(_CARD.findall(text)) + len(_CARD_OBJECT.findall(text))
    if _OF_PLAY.search(words):
        # A few numbers are a count for each seat; more are cards by their indexes.
        is_indexed = isinstance(value, list) and len(re.findall(r"\d+", text)) >= _MOST_IN_A_LABEL
        is_answer = words == "moves" and isinstance(value, Mapping)
        return not is_answer and (cards > 0 or (is_indexed and words != "players"))
    inner = value.keys() if isinstance(value, Mapping) else ()
    return cards > _MOST_IN_A_LABEL or any(_OF_RULES_OR_SEATS.fullmatch(str(k)) for k in inner)


def option_named(key: str, value: object) -> str | None:
    """The option of a deal that `key` names, unless its value shows it to be something else."""
    if (name := _OPTION_OF.get(name_key(key))) is None:
        return None
    text = str(value).strip().lower() if isinstance(value, str | int | float) else ""
    is_label = {
        "slam": text not in ("others", "self", "none"),
        "players": not re.fullmatch(r"\d(?:\.0)?", text),
        "values": not _CARD.search(_beginning(value)),
        "opening": bool(re.fullmatch(r"[1-7]\w\w?", text)),  # A bid at bridge.
    }
    return None if is_label.get(name) else name


def _beginning(value: object) -> str:
    try:
        return str(value)[:2000]
    except (RecursionError, ValueError):
        return ""
