"""Reviews as one HTML page. The rules and the words stay here, so its scripts only draw."""

import base64
import hashlib
import json
from collections.abc import Iterable, Sequence
from importlib.resources import files
from string import Template
from typing import Any

from heartless._game import Card, State, Totals, after
from heartless._render.words import as_held, listed, seat_title, title
from heartless._stats import margin_of
from heartless.analysis._decisions import Decision, Turn, stage, turns_of
from heartless.analysis._review_text import (
    NOTHING_TO_REVIEW,
    choice_name,
    costliest_in_words,
    estimate_text,
    headline,
    known_verdict,
    meta_notes,
    open_verdict,
    player_names,
    seat_verdict,
    standing,
)

_SCRIPTS = ("draw.js", "plot.js", "steps.js")


def page(deals: list[dict[str, Any]]) -> str:
    """`deals` are as `steps_of` gives them."""
    style, script = _asset("page.css"), "\n".join(map(_asset, _SCRIPTS))
    return Template(_asset("page.html")).substitute(
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        # Only a "<" can end a script block or change how it is read.
        data=json.dumps(deals, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return (files("heartless.analysis") / "assets" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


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
    return {
        "title": title(deal.rules),
        "label": label,
        "notes": "\n".join(
            filter(None, [meta_notes(deal), standing(deal, totals) if totals else ""])
        ),
        "reviewed": reviewed,
        "seats": [
            {
                "title": seat_title(deal.rules, seat),
                "name": name,
                "summary": _summary(deal, decisions, match, seat),
            }
            for seat, name in enumerate(player_names(deal))
        ],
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
    return {
        "hands": [_names(state, hand) for hand in state.hands],
        "widow": _names(state, state.widow),
        "points": state.scores,
        "costs": [],
        "choices": [],
    }


def _step(turn: Turn) -> dict[str, Any]:
    state = turn.state
    step = _position(state) | {
        "stage": stage(turn).capitalize(),
        "tick": str(turn.trick or ("Pass" if turn.parcels else "Bid")),
        "headline": headline(turn),
        "seat": turn.seat,
        "played": _names(state, turn.played),
        "better": [],
        "barred": [],
    }
    if state.leader is None:
        return step
    following = after(state, turn.played)
    cards = enumerate((*state.trick, *turn.played), state.leader)
    return step | {
        "barred": _names(state, state.hands[turn.seat] - state.legal_moves()),
        "table": {seat % state.rules.players: str(card) for seat, card in cards},
        "leader": state.leader,
        "winner": None if following.trick else following.tricks[-1].winner,
    }


def _last_step(deal: State, has_begun: bool) -> dict[str, Any]:
    if not deal.is_over:
        said = "The record stops here" if has_begun else NOTHING_TO_REVIEW
        return _position(deal) | {"stage": "Unfinished", "headline": said}
    scores = [
        f"{score} for {seat_title(deal.rules, seat)}" for seat, score in enumerate(deal.scores)
    ]
    return _position(deal) | {
        "stage": "Points taken",
        "tick": "End",
        "headline": f"The deal is over: {listed(scores)}",
        "hands": [_names(deal, cards & deal.rules.values) for cards in deal.taken],
        "result": deal.scores,
    }


def _judgement(decision: Decision) -> dict[str, Any]:
    swing = {"swing": _swing(decision)}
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
    better = _names(decision.state, decision.best if decision.is_mistake else ())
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


def _names(state: State, cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in as_held(state.rules, cards)]
