"""Reviews as one HTML page. The rules and the words stay here, so its scripts only draw."""

from collections.abc import Sequence
from typing import Any

from heartless._game.state import State, after
from heartless._game.view import Totals
from heartless._render.words import listed, seat_title
from heartless._stats import margin_of
from heartless.analysis._decisions import Decision, Turn, turns_of
from heartless.analysis._page import assembled
from heartless.analysis._review_text import (
    NOTHING_TO_REVIEW,
    choice_name,
    costliest_in_words,
    estimate_text,
    headline,
    known_verdict,
    open_verdict,
    seat_verdict,
    standing,
)
from heartless.analysis._table import held_names, picture_of, table_of, trick_of


def page(deals: list[dict[str, Any]]) -> str:
    """`deals` are as `steps_of` gives them."""
    return assembled("saved", deals)[0]


def steps_of(
    deal: State,
    decisions: Sequence[Decision],
    label: str,
    totals: Totals,
    match: Sequence[Sequence[Decision]],
) -> dict[str, Any]:
    """What the page shows of one deal: a step for every turn, and one for the end.

    `match` has the decisions of each deal of its match, itself among them.
    """
    turns, judged = turns_of(deal), iter(decisions)
    reviewed = sorted({decision.seat for decision in decisions})
    steps = [
        _step(turn) | (_judgement(next(judged)) if turn.seat in reviewed else {}) for turn in turns
    ]
    table = table_of(deal)
    for seat, who in enumerate(table["seats"]):
        who["summary"] = _summary(deal, decisions, match, seat)
    return table | {
        "label": label,
        "notes": "\n".join(filter(None, [table["notes"], totals and standing(deal, totals)])),
        "bottom": reviewed[0] if len(reviewed) == 1 else table["bottom"],
        "reviewed": reviewed,
        "steps": [*steps, _last_step(deal, has_begun=bool(turns))],
    }


def _summary(
    deal: State, decisions: Sequence[Decision], match: Sequence[Sequence[Decision]], seat: int
) -> str:
    lines = [seat_verdict(deal, decisions, seat)]
    if worst := costliest_in_words([decisions], seat):
        lines = ["Costliest:", *worst, *lines]
    if len(match) > 1 and (worst := costliest_in_words(match, seat)):
        lines += ["Costliest in the match:", *worst]
    return "\n".join(lines)


def _position(state: State) -> dict[str, Any]:
    """`plays` counts the cards that were played before it."""
    return picture_of(state) | {"plays": len(state.plays), "costs": [], "choices": []}


def _step(turn: Turn) -> dict[str, Any]:
    state = turn.state
    step = _position(state) | {
        "tick": str(turn.trick or ("Pass" if turn.parcels else "Bid")),
        "headline": headline(turn),
        "played": held_names(state.rules, turn.played),
    }
    if state.leader is None:
        return step
    following = after(state, turn.played)
    winner = None if following.trick else following.tricks[-1].winner
    cards = (*state.trick, *turn.played)
    return step | {"trick": trick_of(state.rules, state.leader, cards, winner)}


def _last_step(deal: State, has_begun: bool) -> dict[str, Any]:
    if not deal.is_over:
        said = "The record stops here" if has_begun else NOTHING_TO_REVIEW
        return _position(deal) | {"stage": "Unfinished", "headline": said, "seat": None}
    scores = [
        f"{score} for {seat_title(deal.rules, seat)}" for seat, score in enumerate(deal.scores)
    ]
    return _position(deal) | {
        "tick": "End",
        "headline": f"The deal is over: {listed(scores)}",
        "result": deal.scores,
    }


def _judgement(decision: Decision) -> dict[str, Any]:
    swing = {"swing": _swing(decision), "grade": decision.grade}
    if decision.is_forced:
        return {"headline": f"{headline(decision)}, the only legal card"} | swing
    costs = [
        {
            "kind": "known",
            "heading": f"On what {seat_title(decision.state.rules, decision.seat)} knew",
            "text": known_verdict(decision),
            "costly": decision.is_mistake,
        },
        {
            "kind": "open",
            "heading": "With all hands open",
            "text": open_verdict(decision),
            "costly": decision.open_cost.low > 0,
        },
    ]
    choices = []
    for choice in decision.choices:
        expected = estimate_text(choice.expected, choice.error) or "-"
        cells = [choice_name(decision, choice.cards), expected, str(choice.value or "not solved")]
        choices.append({"cells": cells, "played": choice.cards == decision.played})
    better = held_names(decision.state.rules, decision.best if decision.is_mistake else ())
    return {"costs": costs, "choices": choices, "better": better} | swing


def _swing(decision: Decision) -> dict[str, Any]:
    """For each line of the plot: the score after the choice made, its range, and the best."""
    choices = {choice.cards: choice for choice in decision.choices}
    played, swing = choices[decision.played], dict[str, Any]()
    if played.value is not None:
        swing["open"] = {
            "played": played.value.value,
            "low": played.value.low,
            "high": played.value.high,
            "best": played.value.low - decision.open_cost.low,
            "costly": decision.open_cost.low > 0,
        }
    if played.expected is not None and played.error is not None:
        swing["known"] = {
            "played": played.expected,
            "low": played.expected - margin_of(played.error),
            "high": played.expected + margin_of(played.error),
            "best": (choices[decision.best] if decision.is_mistake else played).expected,
            "costly": decision.is_mistake,
        }
    return swing
