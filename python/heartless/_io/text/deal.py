"""All that the lines of one typed deal say, as the keys of its record."""

from collections.abc import Iterable, Sequence

from heartless._game.checks import at, close_match, shown
from heartless._game.rules import game_named
from heartless._game.seats import COMPASS
from heartless._game.spelling import HAND_FORM, read_cards
from heartless._io.fields import read_field, read_plain
from heartless._io.seating import SEAT_KEYS, Hands, hand_in, hand_texts, read_deal_string
from heartless._io.source import Fields
from heartless._io.text import hands
from heartless._io.text.lines import Kind, Line
from heartless._io.text.prose import check_beside_lone_hand
from heartless._io.text.table_plan import TablePlan
from heartless._io.text.tokens import Fact
from heartless._io.text.tricks import tricks_in
from heartless.errors import InvalidDeal

_WAYS = ("left", "right", "across")


def no_deal(text: str) -> str:
    form = f"give three to seven hands, each as {HAND_FORM} or with its suits named"
    return f"cannot read {shown(text)} as a deal: {form}"


def holdings(deal: Hands) -> list[list[list[str]]]:
    return [list(map(sorted, (hand or "").split("."))) for hand in deal]


def rules_in(facts: Iterable[Fact]) -> Fields:
    """The game and the options that some facts name."""
    fields: Fields = {}
    for key, text, *_ in facts:
        if key == "unread rule":
            raise InvalidDeal(text)
        if key in ("game", "title"):
            _state(fields, "game", game_named(text) or text)
        for name, value in read_field(key, text).items() if key == "options" else ():
            _state(fields.setdefault(key, {}), name, value)
    return fields


def _state(fields: Fields, key: str, value: object) -> None:
    if fields.setdefault(key, value) != value:
        raise InvalidDeal(f"two different values are given for the {key}")


def read_lines(lines: Sequence[Line]) -> Fields:
    facts = [fact for line in lines for fact in line.facts]
    keys = {fact.key for fact in facts}
    if "unread" in keys:
        raise InvalidDeal(next(fact.text for fact in facts if fact.key == "unread"))
    rules, rows = rules_in(facts), hands.rows_of([line for line in lines if line.kind is Kind.ROW])
    fields = _hands(lines, rows) | rules
    if keys == {"deal"}:
        return fields
    played = [line for line in lines if line.kind is Kind.PLAY or line.said("table")]
    tricks, leader = tricks_in(played)
    if not (fields.keys() - rules or tricks or "plays" in keys):
        texts = [line.text for line in lines if line.text]
        raise InvalidDeal(no_deal(texts[0]) if texts else "there is no deal: the text is empty")
    if tricks and "over" in keys:  # Under our own table of tricks, all hands are empty.
        fields.setdefault("hands", ["..."] * len(tricks[0].cards))
    plan = TablePlan(fields, rows, facts, tricks)
    fields["tricks"] = tuple(map(plan.trick, tricks))
    spent = {id(fact) for line in played if tricks for fact in line.said("leader", "winner")}
    for fact in [*facts, *[Fact("leader", who=leader)] * bool(tricks and leader is not None)]:
        if id(fact) not in spent:
            with at(fact.key, InvalidDeal):
                _note(fields, fact, plan)
    passes = [fact for fact in facts if fact.key in ("pass", "received") and fact.text]
    tellers = {fact.who for fact in passes} - {None}
    if len(tellers) == 1 and "passes" in fields and "hands" not in fields:
        fields["seat"] = plan.seat(*tellers)  # It is that seat's own log.
    if "own_hand" in fields and not tricks and fields.keys().isdisjoint(["passing", "passed"]):
        for line in lines:
            check_beside_lone_hand(line.text)
    # Its seats are said by name, since a table of three may yet be meant.
    for key in fields.keys() & SEAT_KEYS if None in fields.get("hands", ()) else ():
        fields[key] = COMPASS[fields[key]]
    return fields | ({"is_afloat": True} if "own_hand" in fields and not plan.is_fixed else {})


def _hands(lines: Sequence[Line], rows: Sequence[hands.Row]) -> Fields:
    """`hands`; or `own_hand`, where there is only one; or nothing."""
    readings = [read_deal_string(fact.text) for line in lines for fact in line.said("deal")]
    if len(rows) == 1 and rows[0][0].who is None and not readings:  # It may be of short hands.
        text = next(line.text for line in lines if line.kind is Kind.ROW)
        sizes = [len(hand_in(hand) or ()) for hand in hand_texts(text.replace(",", " "))]
        if len(sizes) > 2 and min(sizes) == max(sizes) > 0:
            return {"hands": read_deal_string(text)}
    if not readings and (hand := hands.one_hand_in(rows)):
        return {"own_hand": hand}
    if rows:
        hands.check_none_is_passed_over(lines, rows)
        readings.append(hands.read_hands(rows))
    if any(holdings(deal) != holdings(readings[0]) for deal in readings[1:]):
        raise InvalidDeal("cannot tell if these lines are one deal: they give different hands")
    return {"hands": readings[0]} if readings else {}


def _note(fields: Fields, fact: Fact, plan: TablePlan) -> None:
    key, text, who, *_ = fact
    is_alone, has_tricks = "own_hand" in fields, bool(fields["tricks"])
    if key == "deals" and (plan.knows(who) or close_match(who, map(str.lower, COMPASS))):
        key = "dealer"  # Or else it is a title, such as "Practice deals".
    if key in ("dealer", "capot", "bidding", "claim", "leader", "turn"):
        if plan.knows(who) or not (is_alone and key == "turn" and who == plan.own):
            _state(fields, "claimed_by" if key == "claim" else key, plan.seat(who))
    elif key in ("widow", "plays", "bids"):
        _state(fields, key, " ".join(read_cards(text)))
    elif key == "broken" and not (text == "yes" and has_tricks):  # The tricks show that.
        _state(fields, key, read_field(key, text))
    elif key == "players" and read_plain(text) != len(fields.get("hands", ())):
        _state(fields.setdefault("options", {}), key, read_plain(text))
    elif key in ("way", "passing") or (is_alone and key == "cards" and who in _WAYS):
        way = str(who) if key == "cards" else text or "in no direction that is named"
        if fields.setdefault("passing", way).split()[-1] != way.split()[-1]:
            raise InvalidDeal("two different directions are given")
        fields |= {"is_passing": True} if key == "passing" else {}
    elif (key == "points" and not has_tricks) or (key == "winner" and text):
        raise InvalidDeal("give the tricks, or the cards, as in: South has taken QS 3H")
    elif key == "taken" and text:
        taken = fields.setdefault("taken", [""] * (plan.players or len(COMPASS)))
        seat = plan.seat(who) % len(taken)
        taken[seat] = " ".join(dict.fromkeys([*taken[seat].split(), *read_cards(text)]))
    elif key in ("pass", "received") and text:
        _note_pass(fields, fact, plan)


def _note_pass(fields: Fields, fact: Fact, plan: TablePlan) -> None:
    """Either end may be left for the direction to supply."""
    ends = [fact.who, fact.other] if fact.key == "pass" else [fact.other, fact.who]
    key = "passes"
    if "own_hand" in fields:
        seats = [plan.seat(who) if plan.knows(who) else who for who in (*ends, plan.own)]
        if fact.who is not None and seats[2] not in seats[:2]:
            raise InvalidDeal("with one hand, give only the cards that it passed and received")
        is_giver = seats[0] == seats[2] or (seats[1] != seats[2] and fact.key == "pass")
        key = "passed" if is_giver else "received"
        ends = [who if plan.knows(who) else None for who in ends]
    giver, receiver = (None if who is None else plan.seat(who) for who in ends)
    if key == "passes" and fact.key == "received" and fact.who is None and key in fields:
        receiver = fields[key][-1]["from"]  # As in "North passes these, and receives those".
    entry = {"from": giver, "to": receiver, "cards": " ".join(read_cards(fact.text))}
    fields[key] = (*fields.get(key, ()), entry)
