"""What the page shows at each step. The rules and the words stay here, so its script only draws."""

from collections.abc import Iterable
from typing import Any

import heartless as hl
from heartless._render.words import in_order, listed, seat_name, title
from heartless.cli._review import labels, verdicts
from heartless.cli._review.decisions import Decision
from heartless.cli._review.findings import Finding, Review


def as_steps(review: Review) -> dict[str, Any]:
    deal = review.deal
    findings = {finding.decision: finding for finding in review.findings}
    steps = [_step(decision) for decision in review.decisions]
    for step, decision in zip(steps, review.decisions, strict=True):
        if decision in findings:
            step |= _judgement(findings[decision])
    return {
        "title": title(deal),
        "label": review.place,
        "notes": labels.notes(deal),
        "reviewed": review.seats,
        "seats": [
            {
                "title": seat_name(deal, seat),
                "name": name,
                "summary": verdicts.summary(review, seat),
            }
            for seat, name in enumerate(labels.player_names(deal))
        ],
        "steps": [*steps, _last_step(review)],
    }


def _position(state: hl.State) -> dict[str, Any]:
    return {
        "hands": [_names(state, hand) for hand in state.hands],
        "widow": _names(state, state.widow),
        "points": state.scores,
        "costs": [],
        "choices": [],
    }


def _step(decision: Decision) -> dict[str, Any]:
    state = decision.before
    step = _position(state) | {
        "stage": decision.stage.capitalize(),
        "tick": str(decision.trick or ("Pass" if decision.parcels else "Bid")),
        "headline": verdicts.headline(decision),
        "seat": decision.seat,
        "played": _names(state, decision.played),
        "better": [],
        "barred": [],
    }
    if state.leader is None:
        return step
    after = state.copy()
    after.push(decision.played[0])
    cards = enumerate((*state.trick, *decision.played), state.leader)
    return step | {
        "barred": _names(state, state.hands[decision.seat] - state.legal_moves()),
        "table": {seat % state.rules.players: str(card) for seat, card in cards},
        "leader": state.leader,
        "winner": None if after.trick else after.tricks[-1].winner,
    }


def _last_step(review: Review) -> dict[str, Any]:
    deal = review.deal
    if not deal.is_over:
        said = "The record stops here" if review.decisions else verdicts.NOTHING_TO_REVIEW
        return _position(deal) | {"stage": "Unfinished", "headline": said}
    scores = [f"{score} for {seat_name(deal, seat)}" for seat, score in enumerate(deal.scores)]
    return _position(deal) | {
        "stage": "Points taken",
        "tick": "End",
        "headline": f"The deal is over: {listed(scores)}",
        "hands": [_names(deal, cards & deal.rules.values) for cards in deal.taken],
        "result": deal.scores,
    }


def _judgement(finding: Finding) -> dict[str, Any]:
    decision, known, hindsight = finding
    if decision.is_forced:
        return {"headline": f"{verdicts.headline(decision)}, the only legal card"} | _swing(finding)
    costs = [
        {
            "kind": "known",
            "heading": f"On what {seat_name(decision.before, decision.seat)} knew",
            "text": verdicts.known_verdict(finding),
            "costly": known.is_mistake,
        },
        {
            "kind": "open",
            "heading": "With all hands open",
            "text": verdicts.open_verdict(finding),
            "costly": hindsight.cost.low > 0,
        },
    ]
    choices = []
    for choice in finding.choices():
        expected, bounds = known.estimates.get(choice), hindsight.values.get(choice)
        cells = [
            verdicts.choice_name(decision, choice),
            str(expected or "-"),
            verdicts.bounds_text(bounds) if bounds else "not solved",
        ]
        choices.append({"cells": cells, "played": choice == decision.played})
    better = _names(decision.before, known.best if known.is_mistake else ())
    return {"costs": costs, "choices": choices, "better": better} | _swing(finding)


def _swing(finding: Finding) -> dict[str, Any]:
    """For each of the two lines: the score after the choice made, its range, and the best score."""
    decision, known, hindsight = finding
    expected, bounds = known.estimates.get(decision.played), hindsight.values[decision.played]
    swing: dict[str, Any] = {
        "open": {
            "played": bounds.value,
            "low": bounds.low,
            "high": bounds.high,
            "best": bounds.low - hindsight.cost.low,
            "costly": hindsight.cost.low > 0,
        },
    }
    if expected:
        swing["known"] = {
            "played": expected.value,
            "low": expected.value - expected.margin,
            "high": expected.value + expected.margin,
            "best": known.estimates[known.best if known.is_mistake else decision.played].value,
            "costly": known.is_mistake,
        }
    return {"swing": swing}


def _names(state: hl.State, cards: Iterable[hl.Card]) -> list[str]:
    return [str(card) for card in in_order(state.rules, cards)]
