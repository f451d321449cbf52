"""Words that fit no rule. They are passed over, unless they seem to describe the deal."""

import re
from collections.abc import Sequence

from heartless._game import COMPASS, GAMES, game_named, is_slip_for, name_key, shown
from heartless._io.seating import MOST_HANDS, read_label
from heartless._io.text.tokens import SEAT, Fact, Token

ACTS = {"LEAD", "LEADS", "PLAYS", "PASS", "RECEIVES", "DEALER", "TAKES", "TRICK", "BID"}
_NEVER_PROSE = {"CARDS", "BROKEN", "CAPOT", "CLAIMS"}
# A clause with a word from each of two such sets is about the rules, or about the play.
_OF_RULES = (
    ({"COUNTS", "NO", "="}, {"PRIZE", "CARDS", "HEARTS", "SUIT", "WIDOW", "POINTS"}),
    *(({"NUMBER"}, {"PRIZE"}), ({"HEARTS"}, {"LEADS", "LEAD"}), ({"RULE"}, {"RULE"})),
)
_OF_PLAY = (
    *(({"SEAT"}, {*ACTS, "SUIT"}), ({"PASS"}, {"WAY", "NO"}), ({"DEALER", "LEAD"}, {":"})),
    (_NEVER_PROSE, _NEVER_PROSE),
)
_LONG_GAMES = [name_key(game) for game in GAMES if len(game) > 6]
_DOUBT = re.compile(r"\b(?:the (?:black|pink)|if|like|than|next|last|one|two|four|[124])\b", re.I)


def is_musing(tokens: Sequence[Token]) -> bool:
    """A question, a supposition or a problem's goal says nothing of what happened."""
    if tokens[0].kind != "ASK":
        return tokens[0].kind == "GOAL"
    return tokens[0].text.lower() == "if" or any(token.kind == "?" for token in tokens)


def judge(clause: Sequence[Token], line: str) -> Fact:
    """A game or a direction may still be picked out of it. Else it is prose, or a fault."""
    text, order = line[clause[0].start : clause[-1].end], [token.kind for token in clause]
    kinds = {*order, *"=" * ("=" in text)}
    games = {game_named(token.text) or "" for token in clause if token.kind == "GAME"}
    ways = {token.text.lower() for token in clause if token.kind == "WAY"}
    if not kinds & {*_NEVER_PROSE, "NO"} and not _DOUBT.search(text):
        if len(games) == 1 and "PASS" not in kinds:
            return Fact("game", games.pop())
        is_passed = len(ways) == 1 and "PASS" in order[: order.index("WAY")]
        if is_passed and not kinds & {"SEAT", "GAME"}:
            return Fact("way", ways.pop())
    is_game = games or any(is_slip_for(name_key(text), game) for game in _LONG_GAMES)
    if not is_game and not ways and any(is_musing(clause[at:]) for at in range(len(clause))):
        return Fact("prose", text)
    if is_game or any(kinds & some and kinds & others for some, others in _OF_RULES):
        form = "write the rules as in 'Game: omnibus' and 'Options: slam=none'"
        return Fact("unread rule", f"cannot read {shown(text)}: {form}, or start the line with #")
    is_of_play = any(kinds & some and kinds & others for some, others in _OF_PLAY)
    return Fact("unread" if is_of_play or {"SEAT", "TO", "PLAY"} <= kinds else "prose", text)


def misplaces_a_seat(prose: str) -> bool:
    """Whether it lists seats, and not in the order in which unnamed hands are read."""
    words = re.findall(rf"(?i:{SEAT})|\b[NESW]\b", prose[:200])
    is_list = len(words) > 2 or (len(words) == 2 and len(re.findall(r"[^\s,;|]+", prose)) < 7)
    cells = re.split(r"[,;|\t]", prose)
    seats = list(map(read_label, cells if len(cells) > 2 else words))
    is_in_order = any(
        all(seat in (None, *order[place : place + 1]) for place, seat in enumerate(seats))
        for order in (COMPASS, range(MOST_HANDS), range(1, MOST_HANDS + 1))
    )
    return is_list and not (is_in_order and len(words) <= len(seats) - seats.count(None))


def suit_order(text: str) -> str:
    """The letters of the four suits, where the text lists them with no cards."""
    suit = r"(\b(?:spade|heart|diamond|club)s?\b|\b[SHDC]\b|[♠♥♦♣])"
    found = re.search(r'[\s,;|/."]+'.join([suit] * 4) + r"(?!\W*[-\dAKQJT]+\b)", text[:200], re.I)
    order = "".join(word[0] for word in found.groups()) if found else ""
    order = order.translate(str.maketrans("♠♥♦♣", "shdc")).lower()
    return order if len(set(order)) == 4 else ""
