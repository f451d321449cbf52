"""What the words around a typed deal say about it: the game, the leader, the cards played."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from heartless._game.rules import game_named

SEAT = r"north|east|south|west|(?:seat|player) ?[0-7]"


class Note(NamedTuple):
    key: str
    text: str = ""
    seat: str = ""


def _forms(*forms: tuple[str, str]) -> list[tuple[str, re.Pattern[str]]]:
    seat = rf"(?P<seat>{SEAT}|[NESW0-7])"
    return [(key, re.compile(form.format(seat=seat), re.IGNORECASE)) for key, form in forms]


_TITLE = re.compile(r"([a-z -]+), [3-7] players(?:, (\w+=[^()]*?))?(?: \(.*\))?", re.IGNORECASE)
_WHOLE_LINES = _forms(
    ("options", r"options? ?: ?(?P<text>.+)"),
    ("widow", r"(?:widow|kitty) ?: ?(?P<text>.+)"),
    ("plays", r"(?:plays?|played|opening lead) ?: ?(?P<text>.+)"),
    ("taken", r"{seat} has taken (?P<text>.+)"),
    ("table", r"on the table ?: ?(?P<text>.+)"),
    ("over", r"the deal is over: .*"),
    ("remark", r"(?:legal|points so far|contract|result|vul\w*) ?:[^:]*"),
    ("remark", r"x is the joker\.|{seat} must play .*"),
)
_BETWEEN_CLAUSES = re.compile(r"[,;.()/]| - |(?<![\s:])\s\s")
_CLAUSES = _forms(
    ("game", r"(?:game|variant) ?[:=] ?(?P<text>\D+)"),
    ("dealer", r"(?:dealer|dlr)(?: ?[:=] ?| is | ){seat}"),
    ("dealer", r"{seat} (?:deals|dealt|is (?:the )?dealer)"),
    ("turn", r"(?:leader|lead|on lead|to lead|to play)(?: ?[:=] ?| is | ){seat}"),
    ("turn", r"{seat} (?:to lead|to play|leads|(?:is )?on lead|has the lead)"),
    # A seat that is mistyped is still a note, so that it is refused and not passed over.
    ("dealer", r"dealer ?[:=] ?(?P<seat>\w+)"),
    ("turn", r"leader ?[:=] ?(?P<seat>\w+)"),
    ("passing", r"{seat} to pass(?: (?P<text>.+))?"),
    ("bidding", r"{seat} to bid"),
    ("capot", r"{seat} (?:has bid|bids) capot"),
    ("broken", r"hearts (?:are |have )?(?:not (?:yet |been )?broken|unbroken)(?: yet)?"),
    ("broken", r"(?:hearts )?broken ?[:=] ?(?P<text>\w+)"),
)


def find_notes(line: str) -> list[Note]:
    """The notes of a line. A clause counts only whole, so "if West leads a spade" is prose."""
    words = " ".join(line.split())
    if (title := _TITLE.fullmatch(words)) and game_named(title[1]):
        return [Note("title", title[1]), *([Note("options", title[2])] if title[2] else [])]
    if note := _match(_WHOLE_LINES, words):
        return [note]
    notes = []
    for clause in filter(None, map(str.strip, _BETWEEN_CLAUSES.split(line))):
        # A bare "Hearts" is the family's name, and a bare "Joker" a card.
        if game_named(clause) and clause.lower() not in ("hearts", "joker"):
            notes.append(Note("game", clause))
        elif note := _match(_CLAUSES, " ".join(clause.split())):
            notes.append(note)
    return notes


def _match(forms: Iterable[tuple[str, re.Pattern[str]]], text: str) -> Note | None:
    for key, form in forms:
        if found := form.fullmatch(text):
            return Note(key, **found.groupdict(""))
    return None
