"""What the words around a typed deal say about it: the game, the leader, the cards played."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from heartless._game import (
    COMPASS,
    Rules,
    at,
    dotted,
    game_named,
    hand_cards,
    named_options,
    read_card,
    read_cards,
    shown,
)
from heartless._io.fields import read_field
from heartless._io.seating import LEFT_OUT, SEAT_KEYS, Label, read_label
from heartless._io.source import Fields
from heartless.errors import InvalidDeal

_MOST_SEATS = 7

SEAT = r"north|east|south|west|(?:seat|player) ?[0-7]"
_CLAIMS = r"claim(?:s|ed)(?: (?:all )?the (?:rest|remaining)\b.*|(?: all)?\W*$)"
CLAIM = re.compile(rf"\b(?P<seat>{SEAT}|[NESW]) {_CLAIMS}", re.IGNORECASE)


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
    ("pass", r"{seat} pass(?:es|ed) (?P<text>.+ to .+|\w?\w?[♠♥♦♣].*|(?:10|[2-9TJQKA])[SHDC]\b.*)"),
    ("pass_name", r"passing ?: ?(?P<text>.+)"),
    ("bids", r"bids ?: ?(?P<text>.+)"),
    ("table", r"on the table ?: ?(?P<text>.+)"),
    ("over", r"the deal is over: .*"),
    ("remark", r"(?:legal|points so far|contract|result|vul\w*) ?:[^:]*"),
    ("remark", r"x is the joker\.|{seat} must play .*"),
)
WHOLE_LINE_KEYS = {key for key, _ in _WHOLE_LINES} - {"over"}
_BETWEEN_CLAUSES = re.compile(r"[,;.()/]| - |(?<![\s:])\s\s")
_CLAUSES = _forms(
    ("game", r"(?:game|variant) ?[:=] ?(?P<text>\D+)"),
    ("dealer", r"(?:dealer|dlr)(?: ?[:=] ?| is | ){seat}"),
    ("dealer", r"{seat} (?:deals|dealt|is (?:the )?dealer)"),
    ("turn", r"(?:leader|lead|on lead|to lead|to play)(?: ?[:=] ?| is | ){seat}"),
    ("turn", r"{seat} (?:to lead|to play|(?:leads|led)(?: first)?|(?:is )?on lead|has the lead)"),
    # A seat that is mistyped is still a note, so that it is refused and not passed over.
    ("dealer", r"dealer ?[:=] ?(?P<seat>\w+)"),
    ("turn", r"leader ?[:=] ?(?P<seat>\w+)"),
    ("passing", r"{seat} to pass(?: (?P<text>.+))?"),
    ("bidding", r"{seat} to bid"),
    ("claim", rf"{{seat}} {_CLAIMS}"),
    ("capot", r"{seat} (?:has bid|bids) capot"),
    ("broken", r"hearts (?:are |have )?(?:not (?:yet |been )?broken|unbroken)(?: yet)?"),
    ("broken", r"(?:hearts )?broken ?[:=] ?(?P<text>\w+)"),
)


def find_notes(line: str) -> list[Note]:
    """The notes of a line. A clause counts only whole, so "if West leads a spade" is prose."""
    words = " ".join(line.split())
    if (title := _TITLE.fullmatch(words)) and game_named(title[1]):
        return [Note("title", title[1]), *([Note("options", title[2])] if title[2] else [])]
    if note := _note_of(_WHOLE_LINES, words):
        return [note]
    notes = []
    for clause in filter(None, map(str.strip, _BETWEEN_CLAUSES.split(line))):
        # A bare "Hearts" is the family's name, and a bare "Joker" a card.
        if game_named(clause) and clause.lower() not in ("hearts", "joker"):
            notes.append(Note("game", clause))
        elif note := _note_of(_CLAUSES, " ".join(clause.split())):
            notes.append(note)
    return notes


def _note_of(forms: Iterable[tuple[str, re.Pattern[str]]], text: str) -> Note | None:
    for key, form in forms:
        if found := form.fullmatch(text):
            return Note(key, **found.groupdict(""))
    return None


def rules_in(notes: Iterable[Note]) -> Fields:
    """The game and the options that some notes name."""
    fields: Fields = {}
    for key, text, _ in notes:
        if key in ("game", "title"):
            _state(fields, "game", game_named(text) or text)
        elif key == "options":
            _state(fields, key, read_field(key, text))
    return fields


class Seating(NamedTuple):
    """How a text names the seats of its table."""

    players: int | None  # None where only the plays will tell.
    first_seat: int  # The number that it gives to seat 0.

    def seat(self, name: Label) -> int:
        label = read_label(name) if isinstance(name, str) else name
        number = label - self.first_seat if isinstance(label, int) else -1
        if isinstance(label, str) and self.players in (len(COMPASS), None):
            number = COMPASS.index(label)
        if not 0 <= number < (self.players or _MOST_SEATS):
            size = f" of {self.players}" if self.players else ""
            raise InvalidDeal(f"there is no seat {shown(name)} at this table{size}")
        return number


def with_notes(hands: Fields, notes: Sequence[Note], seating: Seating) -> Fields:
    """`hands` and what the notes add."""
    fields, seat = hands | rules_in(notes), seating.seat
    played: list[tuple[int, str]] = []
    taken: dict[int, list[str]] = {}
    passes: list[Fields] = []
    for key, text, who in notes:
        with at(key, InvalidDeal):
            if key in ("dealer", "capot", "turn", "bidding", "claim"):
                _state(fields, "claimed_by" if key == "claim" else key, seat(who))
            elif key in ("widow", "plays", "bids"):
                _state(fields, key, " ".join(read_cards(text)))
            elif key == "passing":
                _state(fields, key, text or "none was named")
            elif key == "broken":
                _state(fields, key, read_field(key, text) if text else False)
            elif key == "taken":
                taken.setdefault(seat(who), []).extend(read_cards(text))
            elif key == "pass":
                passes += _passes(seat(who), text, seating)
            elif key == "table":
                played += [(seat(name), card) for name, card in _cards_and_seats(text)]
            elif key == "trick":
                played += _trick(text, len(fields["hands"]))
    if passes:  # Without them, the name of the pass says nothing of these hands.
        fields["passes"] = tuple(passes)
        for name in (note.text for note in notes if note.key == "pass_name"):
            _state(fields, "passing", name.removesuffix("."))
    if "tricks" in fields and (played or "plays" in fields):
        raise InvalidDeal("the cards played are given twice: as a list of tricks, and in a note")
    if "hands" not in fields:
        if played or "bidding" in fields:
            raise InvalidDeal("a deal that is under way needs its hands")
        return {"leader" if key == "turn" else key: value for key, value in fields.items()}
    _add_play(fields, played, taken)
    # Its seats are said by name, since a table of three may yet be meant.
    for key in SEAT_KEYS if None in fields["hands"] else ():
        if key in fields:
            fields[key] = COMPASS[fields[key]]
    return fields


def _passes(giver: int, text: str, seating: Seating) -> list[Fields]:
    """As in `QS AS to East, and 2C 3C to West`."""
    *parts, rest = re.split(rf"(?i) to ({SEAT}|[NESW0-7])\b", text)
    if rest.strip(" ."):
        raise InvalidDeal("write it as in: North passes QS AS KS to East")
    return [
        {"from": giver, "to": seating.seat(receiver), "cards": " ".join(read_cards(cards))}
        for cards, receiver in zip(parts[::2], parts[1::2], strict=True)
    ]


def _state(fields: Fields, key: str, value: object) -> None:
    if fields.setdefault(key, value) != value:
        raise InvalidDeal(f"two different values are given for the {key}")


def _cards_and_seats(text: str) -> list[tuple[str, str]]:
    parts = [part.rpartition(" from ") for part in text.removesuffix(".").split(",")]
    if not all(card for card, _, _ in parts):
        raise InvalidDeal("write each card with its seat, as in 4S from West, TS from North")
    return [(name, read_card(card)) for card, _, name in parts]


def _trick(row: str, players: int) -> list[tuple[int, str]]:
    """A row of the table that `show` draws: a number, each seat's card, and the winner."""
    cells = row.split()[1 : players + 1]
    leaders = [seat for seat, cell in enumerate(cells) if cell.startswith(">")]
    if len(cells) < players or len(leaders) != 1:
        raise InvalidDeal(f"{shown(row)} needs a card for each seat, and > before the lead")
    seats = [(leaders[0] + order) % players for order in range(players)]
    return [(seat, read_card(cells[seat].lstrip(">"))) for seat in seats]


def _add_play(
    fields: Fields, played: list[tuple[int, str]], taken: Mapping[int, list[str]]
) -> None:
    """A diagram shows the hands as they are now, and a record as they were before its plays."""
    hands, turn = fields["hands"], fields.pop("turn", None)
    if (bidder := fields.pop("bidding", None)) is not None:
        fields.setdefault("dealer", (bidder - 1) % len(hands))
        eldest = fields["dealer"] + 1
        fields["bids"] = " ".join(["no-bid"] * ((bidder - eldest) % len(hands)))
    for seat, card in played:
        if hands[seat] in (None, LEFT_OUT):
            raise InvalidDeal("a hand cannot be left out once its seat has played")
        hands[seat] = dotted([*hand_cards(hands[seat]), card])
    cards = [card for _, card in played]
    if played:
        if "plays" in fields:
            raise InvalidDeal("the cards played are given twice: as plays, and on the table")
        fields["leader"], fields["plays"] = played[0][0], " ".join(cards)
    elif turn is not None:
        fields["leader"] = turn
    before = [
        [card for card in taken.get(seat, []) if card not in cards] for seat in range(len(hands))
    ]
    if any(before) and not (played and _is_full(fields)):
        fields["taken"] = list(map(" ".join, before))


def _is_full(fields: Fields) -> bool:
    """In a full deal, what was taken and not played is the widow."""
    options = fields.get("options")
    options = (options if isinstance(options, dict) else {}) | {"players": len(fields["hands"])}
    rules = Rules(fields.get("game", "hearts"), **named_options(options))
    return len(hand_cards(fields["hands"][0])) == rules.hand_size
