"""A review as JSON."""

from typing import Any

from heartless.cli._review.decisions import Choice
from heartless.cli._review.findings import Finding, Review


def as_json(review: Review) -> dict[str, Any]:
    return {
        "scores": review.deal.scores if review.deal.is_over else None,
        "decisions": [_decision(finding) for finding in review.findings],
    }


def _decision(finding: Finding) -> dict[str, Any]:
    decision, known, hindsight = finding
    cost = hindsight.cost
    return {
        "seat": decision.seat,
        "phase": decision.before.phase,
        "trick": decision.trick,
        "played": _cards(decision.played),
        "forced": decision.is_forced,
        "known": {
            "cost": known.cost and round(known.cost.value, 3),
            "error": known.cost and round(known.cost.error, 3),
            "mistake": known.is_mistake,
            "best": _cards(known.best),
        },
        "open": {
            "cost": cost.value,
            "low": cost.low,
            "high": cost.high,
            "better": hindsight.better and _cards(hindsight.better),
        },
        "choices": [_choice(finding, choice) for choice in finding.choices()],
    }


def _choice(finding: Finding, choice: Choice) -> dict[str, Any]:
    estimate, bounds = finding.known.estimates.get(choice), finding.open.values.get(choice)
    return {
        "cards": _cards(choice),
        "expected": estimate and round(estimate.value, 3),
        "error": estimate and round(estimate.error, 3),
        "low": bounds and bounds.low,
        "high": bounds and bounds.high,
    }


def _cards(choice: Choice) -> str:
    return " ".join(map(str, choice))
