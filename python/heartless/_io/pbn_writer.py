"""PBN files, by the export format of the standard's version 2.1."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from heartless._game.hands import bits_of, hand_cards, write_hand
from heartless._game.seats import COMPASS
from heartless._io.fields import write_fields
from heartless._io.pbn import DESCRIPTIVE, OURS

HEADER = "% PBN 2.1\r\n% EXPORT\r\n"

# With its name and every character escaped, a part still fits the standard's line of 255.
_LONGEST_PART = 110


def game_text(record: Mapping[str, Any], number: int) -> str:
    """The fifteen tags that every game must have, in their order, and then ours."""
    hands, ours = record["hands"], write_fields(record)
    meta = record["meta"] if isinstance(record.get("meta"), dict) else {}
    tags = {name: _plain(meta.get(name.lower())) for name in DESCRIPTIVE}
    if not re.fullmatch(r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}", tags["Date"]):
        tags["Date"] = "?"
    if not re.fullmatch("[1-9][0-9]*", tags["Board"]):
        tags["Board"] = str(number)
    names = meta.get("names")
    players = dict(zip(COMPASS, names, strict=False)) if isinstance(names, list) else {}
    tags |= {point: _plain(players.get(point)) for point in ("West", "North", "East", "South")}

    dealer = deal = "?"
    if len(hands) == len(COMPASS) and "X" not in "".join(hands):
        first = int(ours.pop("dealer"))
        ranked = [write_hand(bits_of(hand_cards(hand)), ace_high=True) for hand in hands]
        dealer = COMPASS[first][0]
        deal = f"{dealer}:{' '.join(ranked[first:] + ranked[:first])}"
    else:
        ours["hands"] = " ".join(hands)
    tags |= {"Dealer": dealer, "Vulnerable": "None", "Deal": deal}
    tags |= dict.fromkeys(("Scoring", "Declarer", "Contract", "Result"), "?")
    tags |= sorted(part for key, text in ours.items() for part in _parts(key, text))
    return "".join(f'[{name} "{_escaped(value)}"]\r\n' for name, value in tags.items()) + "\r\n"


def _plain(value: object) -> str:
    """What other programs can be trusted to read. The whole of `meta` is in a tag of ours."""
    is_plain = isinstance(value, str) and re.fullmatch(r"[\w .,:'()&/+-]{1,100}", value, re.ASCII)
    return str(value) if is_plain else "?"


def _parts(key: str, text: str) -> Iterator[tuple[str, str]]:
    # Only JSON's strings can hold a #, which at the start of a value means "as in the last game".
    text = text.replace("#", "\\u0023")
    size = 2 * _LONGEST_PART if text == _escaped(text) else _LONGEST_PART
    for number, start in enumerate(range(0, len(text), size), 1):
        yield f"{OURS}{key.title()}{number if number > 1 else ''}", text[start : start + size]


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
