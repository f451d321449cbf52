"""Words that fit no rule. They are passed over, unless they seem to describe the deal."""

import re
from collections.abc import Sequence

from heartless._game.checks import name_key, shown
from heartless._game.labels import is_slip_for
from heartless._game.rules import GAMES, game_named
from heartless._game.seats import COMPASS
from heartless._io.seating import MOST_HANDS, read_label
from heartless._io.text.tokens import SEAT, Fact, Token
from heartless.errors import InvalidDeal

ACTS = {"LEAD", "LEADS", "PLAYS", "PASS", "RECEIVES", "DEALER", "TAKES", "TRICK", "BID", "ORDER"}
_CERTAIN = {"CARDS", "BROKEN", "CAPOT", "CLAIMS", "SUITS"}  # The last is suits in an odd order.
# A clause with a word from each of two such sets is about the rules, or about the play.
_OF_RULES = [({"COUNTS", "NO", "="}, {"PRIZE", "CARDS", "HEARTS", "SUIT", "WIDOW", "POINTS"})]
_OF_RULES += [({"NUMBER", ":", "SETTING"}, {"PRIZE"}), ({"NUMBER"}, {"COUNTS"})]
_OF_RULES += [({"HEARTS"}, {"LEADS", "PLAYS"}), ({"PLAY", "GOES"}, {"WAY"}), ({"RULE"}, {"RULE"})]
_OF_PLAY = [({"SEAT"}, {*ACTS, "SUIT", "DEALT"}), ({"PASS", "NUMBER"}, {"WAY"})]
_OF_PLAY += [({"PASS"}, {"NO", ":", "ORDER"}), ({"DEALER", "LEAD", "TAKES"}, {":"})]
_OF_PLAY += [({"HAS"}, {"HEARTS"}), (_CERTAIN, _CERTAIN)]
_OF_PASS = re.compile(r"(?i)\b(?:pass\w*|left|right|across|opposite|hold|keep(?:er)?|[lr]ho)\b")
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
    kinds |= {"SUITS"} if has_odd_suit_order(re.sub(r"\d", "", text)) else set()
    games = {game_named(token.text) or "" for token in clause if token.kind == "GAME"}
    ways = {token.text.lower() for token in clause if token.kind == "WAY"}
    if not kinds & {*_CERTAIN, "NO"} and not _DOUBT.search(text):
        if len(games) == 1 and "PASS" not in kinds:
            return Fact("game", games.pop())
        is_passed = len(ways) == 1 and "PASS" in order[: order.index("WAY")]
        if is_passed and not kinds & {"SEAT", "GAME"}:
            return Fact("way", ways.pop())
    is_game, is_asked = games or _is_slip_for_game(text), not ways and ":" not in kinds
    if not is_game and is_asked and any(is_musing(clause[at:]) for at in range(len(clause))):
        return Fact("prose", text)
    if is_game or any(kinds & some and kinds & others for some, others in _OF_RULES):
        form = "write the rules as in 'Game: omnibus' and 'Options: slam=none'"
        return Fact("unread rule", f"cannot read {shown(text)}: {form}, or start the line with #")
    if any(kinds & one and kinds & two for one, two in _OF_PLAY) or {"SEAT", "TO", "PLAY"} <= kinds:
        return Fact("unread", text)
    return Fact("hearts" if re.search(r"(?<!of )\bHearts$", text) else "prose", text)


def _is_slip_for_game(text: str) -> bool:
    return any(is_slip_for(name_key(text), name_key(game)) for game in GAMES if len(game) > 6)


def check_beside_lone_hand(text: str) -> None:
    """Any word of the pass or of a game that was not read may be what the advice turns on."""
    label = text.partition(":")[0]
    if _OF_PASS.search(text) or (_is_slip_for_game(label) and not game_named(label)):
        raise InvalidDeal(f"cannot read {shown(text)}: write it as in 'Pass right' or 'Omnibus'")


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


def has_odd_suit_order(text: str) -> bool:
    return not re.fullmatch("s?h?d?c?", suit_order(text))


def suit_order(text: str) -> str:
    """The letters of the suits, where the text lists three or four of them and not their cards."""
    suit = r"\b(?:sp(?:ades?)?|he(?:arts?)?|di(?:amonds?)?|cl(?:ubs?)?|[SHDC])\b|[♠♥♦♣]"
    held = rf"(?:{suit})\W{{0,3}}(?:-|(?:[2-9AKQJT]|10)+\b)|[\dAKQJT][♠♥♦♣]|of (?:{suit})|\b[NEW]\b"
    initials = "".join(word[0] for word in re.findall(suit, text[:200], re.IGNORECASE))
    order = "".join(dict.fromkeys(initials.translate(str.maketrans("♠♥♦♣", "shdc")).lower()))
    return order if len(order) > 2 and not re.search(held, text[:200], re.IGNORECASE) else ""
