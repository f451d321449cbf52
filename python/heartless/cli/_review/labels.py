"""The names and notes in a record's `meta`. They are a stranger's text, and may be anything."""

import json
import unicodedata
from typing import Any

import heartless as hl
from heartless.cli._flags import spellings

_LONGEST_NAME = 40
# Controls, halves of surrogate pairs, and what turns the direction of the text that follows.
_UNSAFE_CATEGORIES = ("Cc", "Cs")
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")


def player_names(state: hl.State) -> list[str]:
    """For each seat, its name in `meta.names`, or nothing."""
    seats = range(state.rules.players)
    given = _meta(state).get("names")
    if isinstance(given, dict):
        by_key = {str(key).lower(): name for key, name in given.items()}
        keys = (spellings(state.rules, seat) for seat in seats)
        given = [next(filter(None, map(by_key.get, each)), None) for each in keys]
    if not isinstance(given, list) or len(given) != len(seats):
        return [""] * len(seats)
    names = (" ".join(_as_text(name).split()) for name in given)
    return [n if len(n) <= _LONGEST_NAME else n[: _LONGEST_NAME - 3] + "..." for n in names]


def notes(state: hl.State) -> str:
    meta = _meta(state)
    given = meta.get("notes", meta.get("note"))
    return "\n".join(map(_as_text, given if isinstance(given, list) else [given])).strip()


def _meta(state: hl.State) -> dict[str, Any]:
    meta = state.to_record().get("meta")
    return meta if isinstance(meta, dict) else {"notes": meta}


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    lines = text.expandtabs().splitlines()
    return "\n".join("".join(c if _is_safe(c) else "\ufffd" for c in line) for line in lines)


def _is_safe(character: str) -> bool:
    return (
        unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(character) not in _UNSAFE_DIRECTIONS
    )
