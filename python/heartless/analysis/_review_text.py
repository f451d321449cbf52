"""A review in words: the sentences that the page shares, and the tables for a terminal."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from heartless import _core
from heartless._bot import plays_for_match
from heartless._game.seats import seat_number
from heartless._game.state import State
from heartless._game.view import Totals
from heartless._render.blocks import BLANK, Block, Grid, Lines, Paragraph
from heartless._render.diagram import heading, trick_grid
from heartless._render.words import (
    card_face,
    card_faces,
    counted,
    harmless,
    listed,
    seat_title,
    with_margin,
)
from heartless._stats import margin_of
from heartless.analysis._decisions import (
    GRADES,
    Decision,
    Moves,
    Turn,
    costliest,
    shared_out,
    stage,
    turns_of,
)

NOTHING_TO_REVIEW = "There is nothing to review yet: the play has not begun."

_LONGEST_NAME = 40
_HEADER = ["Trick", "Played", "Grade", "As known", "Better", "Hands open", "Better"]
_KEY = (
    "As known: {}, on what the seat could know, with a 95% margin. Only a loss beyond its margin "
    "is shown. Hands open: the rise in the score that the seat can be sure of, with every card on "
    "view and all the others against it."
)
_IN_A_DEAL = "the points that a choice loses against the table on average"
_IN_A_MATCH = "the fall in the chance of winning the match, in points at level totals"
_STAKES = (
    " Costs as known count the chance of winning it, so they are higher in a close finish, and "
    "lower for a seat that has all but won or lost."
)
_PAIRS = " With partners, both costs are to the pair, and the partner is not against it."


def review_blocks(
    deal: State, decisions: Sequence[Decision], label: str, totals: Totals = None
) -> Iterator[Block]:
    """The costliest decisions; then the deal, its tricks, and a table for each seat."""
    yield heading(deal.rules, label)
    if remarks := meta_notes(deal):
        yield from (Paragraph(remarks), BLANK)
    if not (turns := turns_of(deal)):
        yield from (Paragraph(NOTHING_TO_REVIEW), BLANK)
        return
    if totals:
        yield from (Paragraph(standing(deal, totals)), BLANK)
    for seat in sorted({decision.seat for decision in decisions}):
        yield from _worst_of(seat_title(deal.rules, seat), costliest_in_words([decisions], seat))
    yield BLANK
    start = turns[0].state
    _, _, hands, (*about, _whose_turn) = _core.diagram_parts(start)
    yield Lines("\n".join([*hands, *about]).rstrip() + "\n")
    if passes := [headline(turn) for turn in turns if turn.parcels]:
        yield Lines(".\n".join(passes) + ".\n")
    if deal.capot is not None:
        yield Lines(f"{seat_title(deal.rules, deal.capot)} bids capot.\n")
    if deal.tricks:
        yield from (trick_grid(deal), BLANK)
    for seat, name in enumerate(player_names(deal)):
        if own := [decision for decision in decisions if decision.seat == seat]:
            who = seat_title(deal.rules, seat) + (f" ({name})" if name else "")
            yield Lines(who + (f" scored {deal.scores[seat]}" if deal.is_over else ""), "bold")
            styles = ["yellow" if decision.is_mistake else "" for decision in own]
            yield from (Grid(_HEADER, list(map(_row, own)), styles), BLANK)
            yield from (Paragraph(seat_verdict(deal, decisions, seat)), BLANK)
    key = _KEY.format(_IN_A_MATCH if plays_for_match(deal.rules, totals) else _IN_A_DEAL)
    yield Paragraph(key + _PAIRS * (deal.rules.partners != "none"), "dim")
    if any(decision.open_cost.value is None for decision in decisions):
        yield Paragraph(
            "A range is proven bounds, where time ran out: a longer time limit narrows it.",
            "yellow",
        )
    yield BLANK


def standing(deal: State, totals: tuple[int, ...]) -> str:
    each = [f"{total} for {seat_title(deal.rules, seat)}" for seat, total in enumerate(totals)]
    stakes = _STAKES if plays_for_match(deal.rules, totals) else ""
    return f"The match stands at {listed(each)}.{stakes}"


def match_blocks(deals: Sequence[Sequence[Decision]]) -> Iterator[Block]:
    """The sum of a match, from the decisions of each of its deals."""
    decisions = [each for deal in deals for each in deal]
    seats = {each.seat: seat_title(each.state.rules, each.seat) for each in decisions}
    rows = []
    for seat, who in sorted(seats.items()):
        own = [each for each in decisions if each.seat == seat]
        grades = Counter(each.grade for each in own)
        cost = sum(each.known_cost for each in own if each.is_mistake)
        rows.append([who, *(str(grades[grade]) for grade in GRADES), f"{cost:.1f}"])
    if rows:
        yield Lines(f"The match, over {counted(sum(map(bool, deals)), 'deal')}\n", "bold")
        yield from (Grid(["", *map(str.capitalize, GRADES), "Cost as known"], rows), BLANK)
        for seat, who in sorted(seats.items()):
            yield from _worst_of(who, costliest_in_words(deals, seat))
        yield BLANK


def costliest_in_words(deals: Sequence[Sequence[Decision]], seat: int) -> list[str]:
    said = []
    for number, each in costliest(deals, seat):
        when = f"{stage(each)} of deal {number}" if len(deals) > 1 else stage(each)
        played, best = (choice_name(each, moves) for moves in (each.played, each.best))
        said.append(
            f"{when}: {played} was a {each.grade} ({each.known_cost:.1f}), {best} was better"
        )
    return said


def _worst_of(who: str, mistakes: Sequence[str]) -> Iterator[Block]:
    yield Lines(f"{who}'s costliest:" if mistakes else f"{who} made no clear mistake.")
    yield from (Paragraph(f"  {mistake}") for mistake in mistakes)


def _row(decision: Decision) -> list[str]:
    when = decision.trick or ("pass" if decision.parcels else "bid")
    row = [f"{when:>5}", choice_name(decision, decision.played), decision.grade]
    if decision.is_forced:
        return [*row, "", "", "", ""]
    if decision.is_mistake:
        row += [
            estimate_text(decision.known_cost, decision.known_error),
            choice_name(decision, decision.best),
        ]
    else:
        row += ["-", ""]
    better = choice_name(decision, decision.better) if decision.better else ""
    return [*row, str(decision.open_cost), better]


def estimate_text(mean: float | None, error: float | None) -> str:
    return "" if mean is None or error is None else with_margin(mean, margin_of(error))


def choice_name(turn: Turn, moves: Moves) -> str:
    parcels = [cards for _, cards in shared_out(turn, moves)] or [moves]
    return " / ".join(card_faces(turn.state.rules, cards) for cards in parcels)


def headline(turn: Turn) -> str:
    rules = turn.state.rules
    who = seat_title(rules, turn.seat)
    if turn.parcels:
        shares = shared_out(turn, turn.played)
        parts = [f"{card_faces(rules, cards)} to {seat_title(rules, to)}" for to, cards in shares]
        return f"{who} passes {listed(parts)}"
    if turn.state.phase == "bidding":
        return f"{who} bids capot" if turn.played[0] == "capot" else f"{who} makes no bid"
    return f"{who} {'plays' if turn.state.trick else 'leads'} {card_face(turn.played[0])}"


def known_verdict(decision: Decision) -> str:
    if decision.best == decision.played:
        return "Nothing looked better."
    best = choice_name(decision, decision.best)
    cost = estimate_text(decision.known_cost, decision.known_error)
    if decision.is_mistake:
        return f"A {decision.grade}: it cost {cost} points. {best} was better."
    if decision.known_cost < 0.05:
        return f"It was all but level with {best}, counting what the others score."
    return f"No clear mistake: {best} looked better by only {cost}."


def open_verdict(decision: Decision) -> str:
    cost = decision.open_cost
    if cost.value == 0:
        return "It cost nothing."
    advice = f" {choice_name(decision, decision.better)} was better." if decision.better else ""
    if cost.value is None:
        return f"Time ran out: it cost between {cost.low} and {cost.high} points.{advice}"
    return f"It cost {counted(cost.value, 'point')}.{advice}"


def seat_verdict(deal: State, decisions: Sequence[Decision], seat: int) -> str:
    who, own = seat_title(deal.rules, seat), [each for each in decisions if each.seat == seat]
    mistakes = [decision.known_cost for decision in own if decision.is_mistake]
    known = "no clear mistake"
    if mistakes:
        known = f"{counted(len(mistakes), 'mistake')}, worth about {sum(mistakes):.1f} points"
    cards = [decision.open_cost for decision in own if decision.trick]
    proven = sum(cost.low for cost in cards)
    total = counted(proven, "point")
    if any(cost.value is None for cost in cards):
        total = f"at least {total}" if proven else "nothing that was proven in the time"
    return f"On what {who} knew: {known}. With all hands open, {who}'s cards cost {total}."


def player_names(state: State) -> list[str]:
    """For each seat, its name in `meta.names`, or nothing. A record's `meta` may be anything."""
    players, given = state.rules.players, _meta(state).get("names")
    if isinstance(given, dict):
        by_seat = {seat_number(key): name for key, name in given.items() if name}
        given = [by_seat.get(seat) for seat in range(players)]
    if not isinstance(given, list) or len(given) != players:
        return [""] * players
    names = (" ".join(_as_text(name).split()) for name in given)
    return [n if len(n) <= _LONGEST_NAME else n[: _LONGEST_NAME - 3] + "..." for n in names]


def meta_notes(state: State) -> str:
    meta = _meta(state)
    given = meta.get("notes", meta.get("note"))
    return "\n".join(map(_as_text, given if isinstance(given, list) else [given])).strip()


def _meta(state: State) -> dict[str, Any]:
    return meta if isinstance(meta := state.meta, dict) else {"notes": meta}


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return harmless("\n".join(text.splitlines()))
