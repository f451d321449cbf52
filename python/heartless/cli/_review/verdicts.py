"""A review's findings in words, for the terminal and the page alike."""

from heartless._render.words import card_name, card_names, counted, listed, seat_name
from heartless.cli._review.decisions import Choice, Decision
from heartless.cli._review.findings import Finding, Review
from heartless.cli._review.hindsight import Bounds

NOTHING_TO_REVIEW = "There is nothing to review yet: the play has not begun."


def choice_name(decision: Decision, choice: Choice) -> str:
    parcels = [cards for _, cards in decision.shared_out(choice)] or [choice]
    return " / ".join(card_names(decision.before, cards) for cards in parcels)


def bounds_text(bounds: Bounds) -> str:
    return f"{bounds.low} to {bounds.high}" if bounds.value is None else str(bounds.value)


def headline(decision: Decision) -> str:
    state = decision.before
    who = seat_name(state, decision.seat)
    if decision.parcels:
        shares = decision.shared_out(decision.played)
        parts = [f"{card_names(state, cards)} to {seat_name(state, to)}" for to, cards in shares]
        return f"{who} passes {listed(parts)}"
    if state.phase == "bidding":
        return f"{who} bids capot" if decision.played[0] == "capot" else f"{who} makes no bid"
    return f"{who} {'plays' if state.trick else 'leads'} {card_name(decision.played[0])}"


def known_verdict(finding: Finding) -> str:
    known = finding.known
    if known.best == finding.decision.played:
        return "Nothing looked better."
    best, cost = choice_name(finding.decision, known.best), known.cost
    if cost is None:
        return f"No estimate: the bot does not consider this pass. It likes {best}."
    if known.is_mistake:
        return f"A mistake: it cost {cost} points. {best} was better."
    return f"No clear mistake: {best} looked better by only {cost}."


def open_verdict(finding: Finding) -> str:
    cost, better = finding.open.cost, finding.open.better
    if cost.value == 0:
        return "It cost nothing."
    advice = f" {choice_name(finding.decision, better)} was better." if better else ""
    if cost.value is None:
        return f"Time ran out: it cost between {cost.low} and {cost.high} points.{advice}"
    return f"It cost {counted(cost.value, 'point')}.{advice}"


def summary(review: Review, seat: int) -> str:
    who, findings = seat_name(review.deal, seat), review.of_seat(seat)
    mistakes = [finding.known.clear_loss for finding in findings if finding.known.is_mistake]
    known = "no clear mistake"
    if mistakes:
        known = f"{counted(len(mistakes), 'mistake')}, worth about {sum(mistakes):.1f} points"
    cards = [finding.open.cost for finding in findings if finding.decision.trick]
    proven = sum(cost.low for cost in cards)
    total = counted(proven, "point")
    if any(cost.value is None for cost in cards):
        total = f"at least {total}" if proven else "nothing that was proven in the time"
    return f"On what {who} knew: {known}. With all hands open, {who}'s cards cost {total}."
