"""The grammar of a typed line: which runs of tokens give which facts."""

import re
from collections.abc import Iterator, Sequence

from heartless._io.seating import Label, hand_in, is_deal_string, read_label
from heartless._io.text.prose import is_musing, judge
from heartless._io.text.tokens import KINDS, Fact, Token, tokens_of

ME = "me"
CARD_KEYS = ("cards", "hand", "play", "lead", "marked")
_MOST_PASSED = 6

# Each rule is the key of a fact, and a pattern of tokens. The first one that fits is taken.
_RULES = r"""
heading   ^ (BOARD :? | DEAL :? (?=SEAT :|CARDS))
number    ^ \(? NUMBER \)? (?!POINTS|PLAYERS|HAND|TO) TRICK? :? | TRICK NUMBER NUMBER? :?
game      GAME RULE? :?
points    who HAS TAKES? NUMBER POINTS
scores    who (TAKES|RECEIVES|POINTS)? :? NUMBER POINTS | who POINTS NUMBER
scores    POINTS (:|NUMBER|$) ((?!.*(PASS|DEALER|DEALS|GAME|TRICK|LEAD|LEADS|PLAYS|BROKEN)) .*)?
scores    NUMBER POINTS? (?!TRICK|PLAYERS|HAND|CARDS|TO)
players   NUMBER PLAYERS
broken    (HEARTS|CARDS)? HAS? NO? BROKEN ((:|\,|\() (NO|YES|NUMBER) end)? (?!:|\(|\?) end
widow     WIDOW :? CARDS
capot     who HAS? BID CAPOT | CAPOT (:|FROM) who
bidding   who TO BID
claim     who CLAIMS .*
passing   who TO PASS (NUMBER? WAY | HAND) end
dealer    DEALER :? (who|NUMBER) | DEALT FROM who | who DEALER end | SEAT DEAL end | DEAL : SEAT end
deals     who DEALS (end|:) | who DEALT end
plays     ^ HAND? (PLAY|PLAYS|LEAD) : CARDS end
table     TABLE :? (?=CARDS|who :? CARDS) | ^ TRICK : (?=.)
tricks    ^ HAND? (TRICK|PLAY|PLAYS)+ (:|$)
taken     who HAS? TAKES :? CARDS | TAKES FROM who : CARDS | ^ HAND? TAKES HAND? :? $
lead      who :? (LEADS|LEAD) WITH? :? CARDS
leader    who HAS? TO? LEAD | NUMBER TO LEAD | who LEADS
leader    TO? LEAD (:? SEAT | : (NAME|NUMBER)) | LEADS FROM :? who
turn      who TO? PLAY end | TO? PLAY : who end
pass      who? \> who :? CARDS | who \> CARDS | NO PASS | HAS HAND end | PASS+ :? NO
pass      who? :? (WAY|HAND)* PASS+ SEAT? (WAY|NUMBER|HAND|HAS|:|CARDS|\,? CARDS? TO party)*
received  who? HAND? RECEIVES (:|HAND|CARDS|FROM party)*
winner    who (WINS|TAKES) TRICK? NUMBER? POINTS? (WITH CARDS)? (?!CARDS)
winner    TRICK? (WINS|TAKES|TO|\>) FROM? :? who (WITH CARDS)?
play      who :? (PLAYS|PLAY) WITH? :? CARDS
hand      who? (HAS|HAND|DEALT)+ :? CARDS | SEAT (HAS|HAND)+ :? $
cards     (HAND? SEAT (:|\,|\))? | (NAME|WAY) :?) CARDS | who \( CARDS \)
marked    \> CARDS
last      CARDS \,? PLAYS? FROM? \(? who \)? (?!LEAD|LEADS|WINS|TAKES|CLAIMS|TO|:|DEALS|DEALT|HAS)
alias     NAME :? SEAT end | SEAT : NAME end
cards     CARDS | \? | SEAT :?"""
_CODES = {kind: chr(0x100 + at) for at, kind in enumerate(KINDS)}
_MACROS = {"who": "(SEAT|NAME)", "party": "(SEAT|NAME|WAY)", "end": r"(?=$|\,|\.|\)|\()"}


def _compiled(rule: str) -> re.Pattern[str]:
    """As a pattern over a string that has a character for each token."""
    rule = re.sub("[a-z]+", lambda macro: _MACROS[macro[0]], rule)
    rule = re.sub(r"[A-Z]+|\\.|:", lambda kind: _CODES[kind[0].lstrip("\\")], rule)
    return re.compile(rule, re.VERBOSE)


_GRAMMAR = [(key, _compiled(rule)) for key, rule in re.findall(r"(\w+) +(.+)", _RULES)]


def facts_of(line: str) -> list[Fact]:
    """A clause counts only whole, so "if West leads a spade" does not name the leader."""
    tokens, facts = _without_asides(tokens_of(line))
    codes, clause = "".join(_CODES[token.kind] for token in tokens), list[Fact]()
    at = start = 0
    while at < len(tokens):
        fits = ((key, found.end()) for key, rule in _GRAMMAR if (found := rule.match(codes, at)))
        if tokens[at].kind in [*",.():"] and (at or codes[1:2] != _CODES["NUMBER"]):
            facts, clause, start, at = facts + clause, [], at + 1, at + 1
        elif not is_musing(tokens[at:]) and (fit := next(fits, None)):
            clause += _made(fit[0], tokens[at : fit[1]], line)
            at = fit[1]
        else:
            stops = [*".?"] if is_musing(tokens[at:]) else [*",.()?"]
            ends = (end for end in range(at + 1, len(tokens)) if tokens[end].kind in stops)
            at = next(ends, len(tokens))
            facts, clause = [*facts, judge(tokens[start:at], line)], []
            at = start = at + 1
    return facts + clause


def _without_asides(tokens: list[Token]) -> tuple[list[Token], list[Fact]]:
    """Takes out a word in brackets after a player, as in `Cy (South)` or `W (dealer)`."""
    kept, facts = list[Token](), list[Fact]()
    keys = {"SEAT": "alias", "NAME": "alias", "DEALER": "dealer", "LEAD": "leader"}
    for token in tokens:
        kept.append(token)
        match [each.kind for each in kept[-4:]]:
            case ["SEAT" | "NAME" as who, "(", word, ")"] if word in (*keys, "NUMBER"):
                facts += _made(keys[word], kept[-4:], "") if word in keys and who != word else ()
                del kept[-3:]
    return kept, facts


def label_of(name: str) -> Label:
    name = " ".join(name.lower().split()).rstrip("-")
    seat = read_label(re.sub(r"#|^(?:seat|player) (?=[nesw]$)", "", name))
    return seat if seat is not None else ME if name in ("you", "your", "i", "my", "seat") else name


def _made(key: str, tokens: Sequence[Token], line: str) -> Iterator[Fact]:
    """The facts of the tokens that fit the rule for `key`."""
    texts = {token.kind: token.text for token in tokens}
    kinds = ("SEAT", "NAME", "NUMBER" if key in ("dealer", "leader") else "WAY")
    whos = [label_of(token.text) for token in tokens if token.kind in kinds]
    who, cards = next(iter(whos), None), texts.get("CARDS", texts.get("?", ""))
    said = line[tokens[0].start : tokens[-1].end + 1]
    column = len(line[: tokens[0 if whos else -1].start].expandtabs())
    if key in ("pass", "received"):
        yield from _passes(key, tokens, line)
    elif key == "alias" and line and not re.search(r"(?i)[:=]|\b(?:is|am|are|sits)\b", said):
        yield judge(tokens, line)
    elif key == "alias" and line and tokens[0].kind == "SEAT" and texts["NAME"].islower():
        yield Fact("cards", texts["NAME"], who)  # As in "West: the rest".
    elif key == "alias":
        yield Fact(key, said, label_of(texts["SEAT"]), label_of(texts["NAME"]))
    elif key == "broken":
        is_not = "NO" in texts or texts["BROKEN"][0] in "uU"
        yield Fact(key, "no" if is_not else texts.get("NUMBER", "yes"))
    elif key == "last" and "FROM" not in texts and len(hand_in(cards) or ()) > 1:
        yield from (Fact("cards", cards, column=column), Fact(key, who=who))
    elif key == "winner":
        is_of_trick = "TRICK" in texts or bool(re.search(r"\bit\b", line[tokens[0].start :]))
        yield Fact(key, "trick" * is_of_trick, who)
    elif key == "number":
        yield Fact(key, said.strip(" \t,;|"))
    else:
        words = [texts[kind] for kind in ("GAME", "BOARD", "NUMBER", "WAY") if kind in texts]
        yield Fact("cards" if key == "last" else key, cards or " ".join(words), who, None, column)


def _passes(key: str, tokens: Sequence[Token], line: str) -> Iterator[Fact]:
    """The direction, and a fact for each lot of cards, with the player who gives or gets it."""

    def all_of(*kinds: str) -> list[str]:
        return [token.text for token in tokens if token.kind in kinds]

    key = "received" if re.search(r"(?i)\b(?:was|were) passed [^a-z]", line) else key
    players = list(map(label_of, all_of("SEAT", "NAME")))
    who = players.pop(0) if tokens[0].kind in ("SEAT", "NAME") else None
    lots, ways = all_of("CARDS"), [way.lower() for way in all_of("WAY")]
    if [lot.lower() for lot in lots] == ["none"] or (all_of("NO", "HAS") and not lots):
        lots, ways = [], ["none"]
    if ways and not re.search(r"(?i)\bthe right pass", line):
        way = "each" if len(ways) > 1 else ways[0]
        way = {"left": "right", "right": "left"}.get(way, way) if key == "received" else way
        yield Fact("way", " ".join([*all_of("NUMBER"), way]))
    elif not lots and (ways or players or who is not None):
        yield judge(tokens, line)
    if not lots and who is None and (not ways or line.rstrip().endswith(":")):
        yield Fact(key)  # It heads the rows below.
    for lot, other in zip(lots, [*players, *[None] * len(lots)], strict=False):
        is_hand = len(hand_in(lot) or ()) > _MOST_PASSED or is_deal_string(lot)
        yield Fact("hand", lot, who) if is_hand else Fact(key, lot, who, other)
