"""What one typed line is: a whole deal, a row of cards, a play, a note or prose."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from heartless._game.checks import name_key, shown
from heartless._game.labels import is_slip_for
from heartless._game.options import OPTIONS
from heartless._game.rules import game_named
from heartless._game.seats import COMPASS
from heartless._game.spelling import tidy
from heartless._io.fields import key_meant
from heartless._io.seating import CLEAN_DEAL, hand_in, is_deal_string
from heartless._io.text.grammar import CARD_KEYS, facts_of, label_of
from heartless._io.text.prose import ACTS, has_odd_suit_order, suit_order
from heartless._io.text.tokens import SEAT, Fact, tokens_of

# A DEAL has every hand. A ROW has seats or cards, which are hands unless the lines around show
# them to be tricks. After a HEADING, such as "Board 3", comes a new deal.
Kind = Enum("Kind", "BLANK PROSE HEADING NOTE DEAL ROW PLAY")


class Line(NamedTuple):
    kind: Kind
    text: str = ""
    facts: tuple[Fact, ...] = ()
    number: int = 0

    def said(self, *keys: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.key in keys]


REMARKS = ("#", "//", "```")

_LONGEST_LINE = 3000  # Seven hands in words fit in half of this.
_TITLE = re.compile(r"([a-z -]+), ([3-7]) players(?:, (\w+=[^()]*?))?(?: \(.*\))?", re.IGNORECASE)
_LISTS_OF_CARDS = {name_key(name) for name, each in OPTIONS.items() if each.kind == "cards"}
_LABELS = {"option": "options", "options": "options", "bids": "bids", "thedealisover": "over"}
_LABELS |= dict.fromkeys(("game", "variant", "variation", "rules", "houserules"), "game")
_LABELS |= dict.fromkeys(("players", "names", "seating"), "roster")
# A user's own answer, what belongs to bridge, and what our commands add to a diagram.
_REMARK = re.compile(
    r"(?:answer|solution|legal|points so far|contract|result|declarer|auction) ?:[^:]*"
    r"|(?:best(?: \w+)?|trumps?) ?:[^:.]{1,24}\.?|dealer:? none|x is the joker\."
    r"|tricks (?:won|taken):(?:[a-z ,;:=]|\d\b)+|before (?:these tricks|this ending):"
    r"|(?=.*(?:\b1[shdc♠♥♦♣]|\dnt?\b|pass.*pass))(?:all|pass|r?dbl|[px]|[1-7]\w?\S|[ ,-])++",
    re.IGNORECASE,
)
_SIDES = r"\b(?:none|neither|love|all|both|n[/-]?s|e[/-]?w)\b"
# Marks of quoting, a comment, bridge's vulnerability, a time, and the box within a diagram.
_DECORATION = re.compile(
    r"^[\s>]*>(?=\s|\w\w\w)|(?<=\w)'s\b|[*`\"'\[\]•·\u2500-\u257f]|\s(?:#|//)\s.*"
    rf"|(?i:(?:{_SIDES} )?\bvul(?:n\w*)?\b(?:\W{{1,3}}{_SIDES})?)|(?<=[a-z])_(?=[a-zA-Z])"
    r"|\b\d\d?:\d\d:\d\d\b|\+[NESW-]{1,30}\+|(?<=\s\s)\|[ NESW]{1,30}\|(?=\s\s)"
)
# The compass that is drawn between West's and East's cards of one suit.
_ROSE = re.compile(r"\s*+([SHDC♠♥♦♣])[-\dAKQJT ]{0,40}?((?:\s++[NESW]\b){1,2})\s++\1 ?[-\dAKQJT]")
# Words to the left of one suit of a diagram, such as its dealer.
_ASIDE = re.compile(
    rf"\s*+(?!(?i:{SEAT}|[NESW])\W+[♠♥♦♣])\w[^♠♥♦♣]*+(?<=\s\s)(?=(.)(?:\1|[-\dAKQJTX\s])*+$)"
)


@lru_cache(maxsize=256)  # A line may be looked at ahead of its turn.
def read_line(raw: str) -> Line:
    if re.match(r"#\d\d?\b", text := raw.strip()):  # This may number a trick.
        trick = read_line(f"Trick {text[1:]}")
        return trick if trick.kind is Kind.PLAY and trick.said(*CARD_KEYS) else Line(Kind.BLANK)
    if CLEAN_DEAL.fullmatch(text) or (len(text) > _LONGEST_LINE and not text.startswith(REMARKS)):
        return Line(Kind.DEAL, text[:_LONGEST_LINE], (Fact("deal", " ".join(text.split())),))
    line = "#" if text.startswith(REMARKS) else tidy(raw.rstrip()[-2 * _LONGEST_LINE :]).rstrip()
    text = " ".join(line.split())
    if text.startswith(REMARKS) or not re.search(r"[^\W_]|[♠♥♦♣?]|^-$", text):
        return Line(Kind.BLANK)
    if facts := _whole_line(text.strip("*> ").replace("**", "")):
        return _sorted_out(text, facts)
    line = re.sub(rf"(?i)(?<=\w )\[({SEAT}|[NESW])\]", r"(\1)", line)
    line = _DECORATION.sub(lambda found: " " * len(found[0]), line)
    if rose := _ROSE.match(line):
        line = line[: rose.start(2)] + " " * len(rose[2]) + line[rose.end(2) :]
    if aside := _ASIDE.match(line):
        facts = _whole_line(aside[0].strip()) or facts_of(aside[0])
        return _sorted_out(line.strip(), facts + facts_of(" " * aside.end() + line[aside.end() :]))
    return _sorted_out(line.strip(), facts_of(line))


def _whole_line(text: str) -> list[Fact]:
    """The facts of a line whose value is not made of tokens."""
    if (title := _TITLE.fullmatch(text)) and game_named(title[1]):
        options = [Fact("options", title[3])] if title[3] else []
        return [Fact("title", title[1]), Fact("players", title[2]), *options]
    if text.lower() == "hearts" or text.startswith("With every card on view"):
        return [Fact("hearts" if text.lower() == "hearts" else "verdict")]
    if re.match(r'"\w+":', text):
        return [Fact("deal", text)]  # JSON that has lost its brace.
    if suit_order(text) == "shdc" and len(re.findall(r"\w+", text)) < 6:
        return [Fact("remark")]
    if has_odd_suit_order(text):
        return [Fact("unread rule", "list the suits in the order spades, hearts, diamonds, clubs")]
    labelled = re.fullmatch(r"([a-zA-Z][\w -]{0,30}?) ?([:=]) ?(.+)", text)
    label, sign, value = labelled.groups() if labelled else ("", "", "")
    if (key := _LABELS.get(name_key(label))) == "game":
        name, *rest = re.split(r"([,;.(].*)", value)
        key = "heading" if name.strip("# ").isdigit() else key
        return [Fact(key, name.strip()), *facts_of("".join(rest))]
    if key:
        return [Fact("players" if value.isdigit() and key == "roster" else key, value)]
    is_slip = sign == "=" and any(is_slip_for(label, option) for option in OPTIONS)
    is_hand = len(hand_in(value) or ()) > 1 and name_key(label) not in _LISTS_OF_CARDS
    is_option = key_meant(label, value) == "option" and not is_hand
    if is_option or (is_slip and not key_meant(label)):
        return [Fact("options", f"{label}={value}")]
    return [Fact("remark")] if _REMARK.fullmatch(text) else []


def _sorted_out(text: str, facts: list[Fact]) -> Line:
    """The line, with its kind. Facts that make no sense together become a fault."""
    seats = [fact for fact in facts if fact.key == "cards" and not fact.text]
    if seats and any(fact.key in ("prose", "unread", "unread rule") for fact in facts):
        # Among other words, a seat heads no hand. It may be what those words are about.
        is_act = any(token.kind in ACTS for token in tokens_of(text))
        facts = [fact for fact in facts if fact not in seats] + [Fact("unread")] * is_act
    keys, cells = {fact.key for fact in facts}, [fact for fact in facts if fact.key in CARD_KEYS]
    if "deal" in keys or (keys & {"unread", "scores"} and text.count(".") > 8):
        return Line(Kind.DEAL, text, (Fact("deal", text),))
    if "unread" in keys or (cells and "prose" in keys):
        return _unread_line(text, is_trick=bool(keys & {"play", "lead"}))
    if len(cells) == 1 and is_deal_string(cells[0].text):
        if cells[0].key != "cards" and cells[0].who in COMPASS:  # As in "West leads: ...".
            return _unread_line(text, is_trick=False)
        first = f"{cells[0].who}:" if cells[0].who in COMPASS else ""
        notes = [fact for fact in facts if fact.key not in (*CARD_KEYS, "heading", "number")]
        return Line(Kind.DEAL, text, (Fact("deal", first + cells[0].text), *notes))
    head = facts[0].text.lower() if cells and facts[0].key == "heading" else ""
    if head.startswith("round"):
        facts[0] = Fact("number", f"trick {head}")
    elif head.startswith("hand") and cells[0].who is None:
        facts[:2] = [cells[0]._replace(who=head)]
    number = "".join(fact.text.lower() for fact in facts if fact.key == "number")
    is_trick = re.match("t|.*trick", number) or (number and cells and cells[0].who is not None)
    if "table" not in keys and (is_trick or keys & {"play", "lead", "marked", "winner", "tricks"}):
        kind = Kind.PLAY
    elif "table" not in keys and cells:
        kind = Kind.ROW
    elif keys & {"title", "heading"} or keys == {"number"}:
        kind = Kind.HEADING
    else:
        is_prose = keys <= {"prose", "number"}
        kind = Kind.NOTE if not is_prose else Kind.HEADING if text.endswith(":") else Kind.PROSE
    return Line(kind, text, tuple(facts))


def _unread_line(text: str, is_trick: bool) -> Line:
    """It keeps the kind that it seems meant to have, so that it spoils the right deal."""
    first, *rest = [token for token in tokens_of(text) if token.kind != ":"] or tokens_of("?")
    is_row = bool(rest) and ACTS.isdisjoint(token.kind for token in rest)
    if first.kind == "SEAT" and is_row and (rest[0].kind == "CARDS" or ":" in text):
        return Line(Kind.ROW, text, (Fact("hand", text[rest[0].start :], label_of(first.text)),))
    fault = f"cannot read {shown(text)}"
    if is_trick or first.kind in ("NUMBER", "TRICK"):
        fault += " as a trick: it may hold only its number, cards, seats, winner and points"
        return Line(Kind.PLAY, text, (Fact("unread", fault),))
    if is_row and "CARDS" in (first.kind, rest[0].kind):
        return Line(Kind.ROW, text, (Fact("unread", f"{fault} as a hand"), Fact("hand", text)))
    fault += ", which seems to describe the deal: reword it, or start the line with #"
    return Line(Kind.NOTE, text, (Fact("unread", fault),))
