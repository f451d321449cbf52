"""A typed line as tokens: seats, names, numbers, runs of cards, and the words of the game."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from heartless._game.spelling import WORDS
from heartless._io.seating import Label, hand_in


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class Fact(NamedTuple):
    """One thing that some tokens say."""

    key: str
    text: str = ""
    who: Label | None = None  # A seat, or a player's name in lower case.
    other: Label | None = None  # The other party to a pass.
    column: int = 0


_VOCABULARY = """
LEAD lead leader opener eldest;  LEADS leads led leading opens opened starts;
PLAY play history turn move moves;  PLAYS plays played follows followed discards discarded throws;
WINS wins won winner;  TAKES takes took taken captures captured collects;  CLAIMS claims claimed;
PASS pass passes passed passing gives gave direction passdirection swap exchange;  FROM from by;
WAY left right across each opposite;  DEALER dealer dlr;  DEALS deals dealing;  DEALT dealt;
DEAL deal pbn;  TO to;  GOES go goes;  SETTING off subtracts subtracted;
BID bid bids;  CAPOT capot;  ORDER clockwise went;  WIDOW widow kitty;  PLAYERS players;
HAND hand hands card cards;  HAS has have had hold holds holding held keep keeper;
TRICK trick tricks;  TABLE table;  BROKEN broken unbroken breaks;  WITH with;
POINTS point points pt pts score scores scored total totals;  RECEIVES receives received
receive gets got;  NO no not never without false unlike instead;  YES yes true;
GOAL avoid duck make shoot stop;
ASK if what who why how can could should would which does do;  PRIZE moon moonshot sun slam;
COUNTS count counts worth allowed minus bonus penalty;  , and;  RULE rules variant partners team
teams partnership partnerships cancellation anticlockwise counterclockwise scatter blood bleeding;
filler the is are was am sits it of on in then first opening current so far yet been all"""
_KIND_OF = {word: kind for kind, *words in map(str.split, _VOCABULARY.split(";")) for word in words}
_VERBS = ("WINS", "TAKES", "LEADS", "PLAYS", "PASS", "RECEIVES", "HAS", "DEALS", "CLAIMS", "BID")
KINDS = sorted({*_KIND_OF.values(), *":()>.?", "SEAT", "NAME", "NUMBER", "CARDS", "GAME", "BOARD"})
KINDS += ["SUIT", "HEARTS"]

SEAT = r"north|east|south|west|(?:seat|player)[ _#]{0,2}[0-7]|(?:seat|player) [NESW]|p[0-7]"
SUIT = r"[SHDC♠♥♦♣]|(?:spade|heart|diamond|club)s?"
_CARD = r"[♠♥♦♣]|[\dAKQJT][SHDC]\b|\d[shdc]\b|\b[SHDC]:?[ ]?[\dAKQJT]"
_DOTS = r"\w\.\S*\.\S*\.|\.[\dAKQJT]|[\dAKQJT]\.\S*\."
_CARD_WORDS = "|".join(sorted(WORDS.keys() - {"the", "and"}))
_EVERYDAY = "basic|spot|widow"  # These name a game only after "play", or on their own.
_TOKEN = re.compile(
    rf"""(?P<GAME>(?:(?:black[ _-]?maria|pink[ _-]?lady|omnibus|heartsette|slobberhannes
        |polignac(?:[ _-]queens)?)(?:[ _-]hearts)?|(?:{_EVERYDAY}|joker|american)[ _-]hearts
        |(?:(?<=\bplay\ )|(?<=\bplaying\ )|(?<=\bgame\ is\ ))(?:{_EVERYDAY})
        |spot(?=\ (?:hand|deal|game|scoring|rules)\b)|(?<!\w\ )(?:{_EVERYDAY})(?=\ *(?:[,;:.(-]|$))
        (?<!:\ basic)(?!(?<=widow)\ *:|(?<=basic):\ [a-z]{{4}}))\b)
    |(?P<BOARD>(?:board|deal|game|problem|puzzle|ending|round|hand|no)\.?\ *\#?\d+\b(?![.,]\S))
    |(?P<NUMBER>^\ *T\d\d?\b(?![.-]\S|\ *[♠♥♦♣]\ )(?=.*(?:[♠♥♦♣]|\w[SHDC]\b|\b[SHDC]\w))
        |\#\d+|\d+(?:st|nd|rd|th)\b|[+-]?\d+(?=\ *(?:points?|pts?|players|cards|tricks)\b))
    |(?P<NAME>(?-i:Jack|Queen|King|Ace)\b(?!\ ?(?:[♠♥♦♣](?!\w)|,?\ ?(?:{_CARD_WORDS})\b))
        |(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)\b(?!\.))
    |(?P<SEAT>(?:{SEAT}|[NEW])(?![\w♠♥♦♣]|\.\w))
    |(?P<filler>a(?=\ (?:spade|heart|diamond|club)\b)|(?-i:at(?=\ (?:the|[A-Za-z][a-z]{{3}}))))
    |(?P<dotted>(?:[\w♠♥♦♣?-]*+\.){{2,}}+[\w♠♥♦♣?-]*+)
    |(?P<card>(?<!\S)\.)
    |(?P<word>\w++-clockwise|[\w♠♥♦♣]++(?:\?\w++)?)
    |(?P<mark>-*>|=>|-+|[→,;|/:=().?])""",
    re.IGNORECASE | re.VERBOSE,
)
_MARKS = re.compile(r"[AKQJTX0-9SHDC♠♥♦♣.-]|joker|none|void", re.IGNORECASE)
_PUNCTUATION = {**dict.fromkeys(";|/", ","), "=": ":", "→": ">"}
_LONGEST_RUN = 120  # Words. Two hands with a word for each rank and suit are shorter.


def tokens_of(line: str) -> list[Token]:
    words = [Token(_kind(found), found[0], *found.span()) for found in _TOKEN.finditer(line)]
    # Punctuation and the small words of "the ace of spades" are in a run if cards surround it.
    roles = "".join(_role(word) for word in words)
    tokens, done = list[Token](), 0
    for run in re.finditer(r"(?:s:|[sc])(?: *(?:s:|[sc]))*", roles):
        tokens += words[done : run.start()]
        done, before = run.end(), tokens[-1].kind if tokens else ""
        tokens += _run(line, words[run.start() : done], before)
    merged: list[Token] = []
    for token in [*tokens, *words[done:]]:
        last = merged[-1] if merged else Token("", "", 0, 0)
        is_joined = token.kind in ("NAME", "NUMBER") or (token.text, token.start) == ("-", last.end)
        if last.kind == "NAME" and is_joined and token.start <= last.end + 1:
            merged[-1] = Token("NAME", line[last.start : token.end], last.start, token.end)
        elif len(merged) == 1 and token.text in ("-", "->") and last.kind in ("DEALER", "PASS"):
            merged.append(token._replace(kind=":"))
        else:
            merged.append(token)
    return [token for token in merged if token.kind != "filler"]


def _kind(found: re.Match[str]) -> str:
    """A "card" or a "dash" may yet turn out to be something else."""
    group, text, after = found.lastgroup or "", found[0], found.string[found.end() :]
    if group == "mark":
        return "dash" if text[-1] == "-" else _PUNCTUATION.get(text, text[-1])
    if group not in ("word", "dotted"):
        return group
    if kind := _KIND_OF.get(text.lower().replace("-", "")):
        return kind
    if text == "S" and _next_kind(after) in _VERBS:
        return "SEAT"
    if text.lower() in WORDS or (re.fullmatch("[AKQJT][A-HJ-Z]", text) and after[:1] != ":"):
        return "card"
    strays = len(_MARKS.sub("", text))
    if text.isalpha():  # Dad and Chas are names, though each of their letters is a rank or a suit.
        is_word = text.istitle() or (text.islower() and text.strip("akqjtx") and not hand_in(text))
        return "NAME" if strays or (len(text) > 2 and is_word) else "card"
    return "card" if strays < 2 + (group == "dotted") or re.search(_CARD, text) else "NAME"


def _next_kind(after: str) -> str | None:
    return _KIND_OF.get(after[:20].lstrip().partition(" ")[0].rstrip(".,:)").lower())


def _role(word: Token) -> str:
    if word.kind in ("card", "dash"):
        return "s" if re.fullmatch(SUIT, word.text, re.IGNORECASE) else "c"
    return " " if word.kind in (",", ".") or word.text.lower() in ("of", "the") else word.kind[0]


def _trimmed(words: Sequence[Token]) -> Sequence[Token]:
    places = [at for at, word in enumerate(words) if word.kind in ("card", "dash")]
    return words[places[0] : places[-1] + 1] if places else ()


def _run(line: str, words: Sequence[Token], before: str) -> list[Token]:
    """The tokens of words that look like cards. Among them may be a number, a dash or South's S."""
    if not words:
        return []
    start, end = words[0].start, words[-1].end
    end += "." in line[start:end] and line.startswith(".", end)
    is_read = _is_readable(line[start:end]) and (before, line[start : start + 2]) != ("SEAT", "- ")
    for at, word in enumerate(words[:_LONGEST_RUN]):
        head, tail = _trimmed(words[:at]), _trimmed(words[at + 1 :])
        kind, is_sure = _intruder(line, word, before, bool(head), bool(tail))
        if not kind or not (is_sure or ((head or tail) and not is_read)):
            continue
        is_dotted = kind == "SEAT" and bool(tail) and "." in tail[0].text
        if is_sure or (_is_whole(line, head) and (is_dotted or _is_whole(line, tail))):
            colon = [each for each in words[at + 1 : at + 2] if each.kind == ":"]
            rest = _run(line, tail, ":" if colon else "" if kind == "NUMBER" else kind)
            return [*_run(line, head, before), word._replace(kind=kind), *colon, *rest]
    if _are_cards(line[start:end], before, line[end:]):
        return [Token("CARDS", line[start:end], start, end)]
    return [word._replace(kind=_as_word(word)) for word in words]


def _intruder(line: str, word: Token, before: str, follows: bool, leads: bool) -> tuple[str, bool]:
    """What else a word of a run could be; and whether it is that, though the run be readable."""
    if word.text in ("S", "s"):  # South, as in "W 2C S 5C"; but spades straight after a seat.
        is_alone = not leads and bool(before or line[word.end :].strip(" :-"))
        is_play = re.fullmatch(r"S - (?:[SHDC♠♥♦♣]\w0?|\w0?[SHDC♠♥♦♣])", line.strip())
        is_party = before in ("TO", "FROM") or (before, line.rfind(":")) == (">", word.end)
        is_sure = not follows and bool(is_alone or is_play or is_party)
        return "SEAT" if follows or is_sure or before != "SEAT" else "", is_sure
    if (follows and leads) or not (word.kind == "dash" or word.text.isdigit()):
        return "", False
    has_suits = "." in line or re.search(rf"{_CARD}|(?i:\b(?:{SUIT})\b|[AKQJT][SHDC])", line)
    if word.kind == "dash":  # A bullet or a pause, as in "West - 2C 5C - East wins"; or a void.
        return "," if (has_suits or before) and (follows or before != ":") else "", False
    is_sure = not follows and (line[word.end : word.end + 1] in [*".:)"] or before == "TRICK")
    return "NUMBER" if has_suits or is_sure else "", is_sure


def _is_readable(text: str) -> bool:
    hands = re.findall(r"[^\s,;|/]+", text)
    return hand_in(text) is not None or all(hand.count(".") > 1 or hand == "-" for hand in hands)


def _is_whole(line: str, words: Sequence[Token]) -> bool:
    if not words or _is_readable(line[words[0].start : words[-1].end]):
        return True
    return words[-1].kind == "dash" and _is_whole(line, _trimmed(words[:-1]))


def _are_cards(text: str, before: str, after: str) -> bool:
    """Whether a run is meant as cards, even if they are mistyped, and is not prose or a number."""
    is_last = not re.match(r"[\s.]*(?![NEW]\b)[^\W\d]", after)
    stands_alone = before in ("", ":", "SEAT") and is_last
    if text.lower().strip("-") in ("", "none"):
        return stands_alone and not after.strip(" ,;|")
    if text.lower() in ("as", "ah", "ad") and not text.isupper():
        return is_last or before in (":", "SEAT") or _next_kind(after) in ("FROM", "TO", "PLAYS")
    if re.fullmatch(r"-?\d+", text):
        return False
    if hand_in(text) is not None or re.search(f"{_CARD}|{_DOTS}", text):
        return True
    is_suit = re.match(rf"(?i:{SUIT})(?::|\W+\w)|[SHDC]$", text)
    strays = re.sub(r"[AKQJTXx2-9\s,;/|-]|10", "", text)
    return stands_alone and (bool(is_suit) or len(strays) <= (len(text) > 5))


def _as_word(word: Token) -> str:
    text = word.text.lower()
    if word.kind != "card":
        return "," if word.kind == "dash" else word.kind
    kinds = {"hearts": "HEARTS", "s": "SEAT", "a": "filler", "none": "NO", ".": "."}
    is_suit = len(text) > 1 and word.text != "Club" and re.fullmatch(SUIT, text)
    return kinds.get(text, "NUMBER" if text.isdigit() else "SUIT" if is_suit else "NAME")
