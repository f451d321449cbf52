"""What an inquiry found, in a player's words. A bound is never shown as a value."""

from collections import defaultdict

from heartless._render.words import card_name, card_names, seat_name, side_name
from heartless.cli._inquiry import Inquiry, Value
from heartless.cli._output import draw, draw_table, say
from heartless.cli._tricks import draw_tricks

_ANSWERS = {True: "yes", False: "no", None: "unknown"}


def draw_verdict(inquiry: Inquiry) -> None:
    _draw_sides(inquiry)
    _explain_slams(inquiry)
    _draw_cards(inquiry)
    if len(inquiry.findings) == 1:
        _draw_line(inquiry)


def _score(value: Value | None) -> str:
    if value is None:
        return ""
    if value.exact is not None:
        return str(value.exact)
    return "unknown" if value.bounds is None else "between {} and {}".format(*value.bounds)


def _draw_sides(inquiry: Inquiry) -> None:
    state, findings = inquiry.state, inquiry.findings.values()
    columns = {
        "": [side_name(state, side) for side in inquiry.findings],
        "Can hold its score to": [
            _score(found.value) + (" *" if found.without_slams else "") for found in findings
        ],
    }
    if any(found.without_slams for found in findings):
        columns["Without slams"] = [_score(found.without_slams) for found in findings]
    if inquiry.asks_slam:
        feat = "Can take every trick" if state.rules.slam == "none" else "Can slam"
        columns[feat] = [_ANSWERS[found.can_slam] for found in findings]
    if inquiry.card_to_duck is not None:
        heading = f"Can duck {card_name(inquiry.card_to_duck)}"
        columns[heading] = [_ANSWERS[found.can_duck] for found in findings]
    who = "each seat" if len(findings) > 1 else side_name(state, inquiry.card_side)
    has_opponents = len(inquiry.card_side) < state.rules.players
    against = f", and all the others playing against {who}" if has_opponents else ""
    say(f"With every card on view{against}:")
    draw()
    draw_table(list(columns), list(zip(*columns.values(), strict=True)))
    draw()


def _explain_slams(inquiry: Inquiry) -> None:
    state = inquiry.state
    victims: defaultdict[int, list[int]] = defaultdict(list)
    for side, found in inquiry.findings.items():
        if found.slam_maker is not None:
            victims[found.slam_maker] += side
    if not victims:
        return
    say('* This score comes from a slam. "Without slams" counts the cards as usual.')
    for maker, seats in victims.items():
        name, makers_own = seat_name(state, maker), inquiry.findings.get((maker,))
        if makers_own and makers_own.can_slam:
            say(f"  {name} needs no help to take every penalty card.")
        else:
            say(f"  Against {side_name(state, seats)}, the others feed {name} every penalty card.")
    draw()


def _draw_cards(inquiry: Inquiry) -> None:
    state, side = inquiry.state, inquiry.card_side
    player = seat_name(state, inquiry.turn)
    if len(inquiry.cards) == 1:
        say(f"{player} must play {card_names(state, inquiry.cards)}.")
        draw()
        return
    groups = defaultdict(list)
    for card, value in inquiry.cards.items():
        groups[value.bounds or ()].append(card)
    is_ours = inquiry.turn in side
    rows = [
        [_score(inquiry.cards[groups[bounds][0]]), card_names(state, groups[bounds])]
        for bounds in sorted(groups, reverse=not is_ours)
    ]
    is_settled = all(value.exact is not None for value in inquiry.cards.values())
    whose = "its score" if side == (inquiry.turn,) else f"the score of {side_name(state, side)}"
    if is_settled and len(rows) == 1:
        say(f"Whichever card {player} plays, {whose} is {rows[0][0]}.")
    else:
        order = ", best first" if is_ours else ", most damaging first"
        say(f"{player}'s cards, and {whose} after each{order if is_settled else ''}:")
        draw()
        draw_table(["Score", "Cards"], rows)
    draw()


def _draw_line(inquiry: Inquiry) -> None:
    end = inquiry.end_of_line(inquiry.card_side)
    if end.is_over:
        say("One line of best play (> marks the lead):")
        draw()
        draw_tricks(end, first=len(inquiry.state.tricks))
        draw()
