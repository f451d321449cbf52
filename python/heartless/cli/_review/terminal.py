"""A review in the terminal: the deal, its tricks, and a table for each seat."""

from heartless._render.words import seat_name, title
from heartless.cli._output import draw, draw_table, say
from heartless.cli._review import labels, verdicts
from heartless.cli._review.findings import Finding, Review
from heartless.cli._tricks import draw_tricks

_HEADER = ["Trick", "Played", "Cost as known", "Better", "Cost, hands open", "Better"]
_KEY = (
    "As known: the points that a choice loses against the table on average, on what the seat could "
    "know, with a 95% margin. Only a loss beyond its margin is shown. Hands open: the rise in the "
    "score that the seat can be sure of, with every card on view and all the others against it."
)


def draw_review(review: Review) -> None:
    deal = review.deal
    draw(title(deal, review.place) + "\n", "bold")
    if notes := labels.notes(deal):
        say(notes)
        draw()
    if not review.decisions:
        say(verdicts.NOTHING_TO_REVIEW)
        draw()
        return
    hands, _, _turn = str(review.decisions[0].before).rpartition("\n")
    draw(hands.rstrip() + "\n")
    if passes := [verdicts.headline(each) for each in review.decisions if each.parcels]:
        draw(".\n".join(passes) + ".\n")
    if deal.capot is not None:
        draw(f"{seat_name(deal, deal.capot)} bids capot.\n")
    if deal.tricks:
        draw_tricks(deal)
        draw()
    for seat in review.seats:
        _draw_seat(review, seat)
    say(_KEY, "dim")
    if any(finding.open.cost.value is None for finding in review.findings):
        say("A range is proven bounds, where time ran out: --time-limit allows more.", "yellow")
    draw()


def _draw_seat(review: Review, seat: int) -> None:
    deal, findings = review.deal, review.of_seat(seat)
    name = labels.player_names(deal)[seat]
    heading = seat_name(deal, seat) + (f" ({name})" if name else "")
    draw(heading + (f" scored {deal.scores[seat]}" if deal.is_over else ""), "bold")
    styles = ["yellow" if finding.known.is_mistake else "" for finding in findings]
    draw_table(_HEADER, [_row(finding) for finding in findings], styles)
    draw()
    say(verdicts.summary(review, seat))
    draw()


def _row(finding: Finding) -> list[str]:
    decision, known, hindsight = finding
    when = decision.trick or ("pass" if decision.parcels else "bid")
    row = [f"{when:>5}", verdicts.choice_name(decision, decision.played)]
    if decision.is_forced:
        return [*row, "forced", "", "", ""]
    if known.is_mistake or known.cost is None:
        row += [str(known.cost or "no estimate"), verdicts.choice_name(decision, known.best)]
    else:
        row += ["-", ""]
    better = verdicts.choice_name(decision, hindsight.better) if hindsight.better else ""
    return [*row, verdicts.bounds_text(hindsight.cost), better]
