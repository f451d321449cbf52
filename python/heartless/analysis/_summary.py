"""What the solver says of one position, as a value and in a player's words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from heartless._game.cards import Card, card_names
from heartless._game.rules import side_of
from heartless._game.state import State, after
from heartless._render.blocks import BLANK, Block, Grid, Paragraph, as_html, as_plain_text
from heartless._render.diagram import heading, position_blocks, trick_grid
from heartless._render.words import card_face, card_faces, feat, seat_title, side_title
from heartless.analysis._agenda import Bounds

_ANSWERS = {True: "yes", False: "no", None: "unknown"}


@dataclass(frozen=True)
class SideSummary:
    """What a seat or partnership can force. An answer is None if it is unknown or not asked."""

    seats: tuple[int, ...]
    score: Bounds | None = None  # The lowest final score that it can be sure of.
    line: tuple[Card, ...] = ()  # Play that reaches that score.
    slam_maker: int | None = None  # The opponent whose slam, in that line, is charged to the side.
    without_slams: Bounds | None = None  # Its score if slams did not count; only with a slam_maker.
    can_slam: bool | None = None
    can_duck: bool | None = None


@dataclass(frozen=True, repr=False)
class Summary:
    """What `summarize` found. All of it is proven, even if it is not complete."""

    state: State
    sides: tuple[SideSummary, ...]
    cards: Mapping[Card, Bounds | None]  # The score of `cards_side` after each legal card.
    cards_side: tuple[int, ...]
    asks_slam: bool  # Whether `can_slam` was asked.
    card_to_duck: Card | None  # The card of `can_duck`, if that was asked.
    is_complete: bool

    def to_dict(self) -> dict[str, Any]:
        """The same as JSON can hold it, without the state."""
        sides = [
            {
                "seats": list(side.seats),
                "score": _bounds_dict(side.score),
                "line": card_names(side.line),
                "slam_maker": side.slam_maker,
                "without_slams": _bounds_dict(side.without_slams),
                "can_slam": side.can_slam,
                "can_duck": side.can_duck,
            }
            for side in self.sides
        ]
        return {
            "sides": sides,
            "cards": {str(card): _bounds_dict(bounds) for card, bounds in self.cards.items()},
            "cards_side": list(self.cards_side),
            "asks_slam": self.asks_slam,
            "card_to_duck": None if self.card_to_duck is None else str(self.card_to_duck),
            "is_complete": self.is_complete,
        }

    def __str__(self) -> str:
        position = position_blocks(self.state)
        return as_plain_text([heading(self.state.rules), *position, BLANK, *verdict_blocks(self)])

    def __repr__(self) -> str:
        rules = self.state.rules
        scores = (f"{side_title(rules, side.seats)} {_score(side.score)}" for side in self.sides)
        return f"<Summary of {rules.game}: {', '.join(scores)}>"

    def _repr_html_(self) -> str:
        return self.state._repr_svg_() + as_html(verdict_blocks(self))


def _bounds_dict(bounds: Bounds | None) -> dict[str, int | None] | None:
    return None if bounds is None else {"value": bounds.value, **bounds._asdict()}


def verdict_blocks(summary: Summary) -> Iterator[Block]:
    """The answers, without the deal. A bound is never shown as a value."""
    if summary.state.turn is None:
        return
    yield from _sides(summary)
    yield from _slams(summary)
    yield from _cards(summary, summary.state.turn)
    end = after(summary.state, summary.sides[0].line)
    if len(summary.sides) == 1 and end.is_over:
        yield from (Paragraph("One line of best play (> marks the lead):"), BLANK)
        yield from (trick_grid(end, first=len(summary.state.tricks)), BLANK)


def _score(bounds: Bounds | None) -> str:
    if bounds is None:
        return "unknown"
    return "between {} and {}".format(*bounds) if bounds.value is None else str(bounds.value)


def _sides(summary: Summary) -> Iterator[Block]:
    rules, sides = summary.state.rules, summary.sides
    charged = [side for side in sides if side.slam_maker is not None]
    columns = {
        "": [side_title(rules, side.seats) for side in sides],
        "Can hold its score to": [_score(side.score) + " *" * (side in charged) for side in sides],
    }
    if charged:
        columns["Without the moon"] = [
            _score(side.without_slams) * (side in charged) for side in sides
        ]
    if summary.asks_slam:
        columns[f"Can {feat(rules)}"] = [_ANSWERS[side.can_slam] for side in sides]
    if summary.card_to_duck is not None:
        columns[f"Can duck {card_face(summary.card_to_duck)}"] = [
            _ANSWERS[side.can_duck] for side in sides
        ]
    each = "each seat" if rules.partners == "none" else "each pair"
    who = each if len(sides) > 1 else side_title(rules, summary.cards_side)
    has_opponents = len(summary.cards_side) < rules.players
    against = f", and all the others playing against {who}" if has_opponents else ""
    yield from (Paragraph(f"With every card on view{against}:"), BLANK)
    yield from (Grid(list(columns), list(zip(*columns.values(), strict=True))), BLANK)


def _slams(summary: Summary) -> Iterator[Block]:
    rules = summary.state.rules
    victims: defaultdict[int, list[int]] = defaultdict(list)
    for side in summary.sides:
        if side.slam_maker is not None:
            victims[side.slam_maker] += side.seats
    if not victims:
        return
    yield Paragraph('* Another seat shoots the moon. "Without the moon" counts the cards as usual.')
    for maker, seats in victims.items():
        name = seat_title(rules, maker)
        if rules.partners != "none" and set(seats).isdisjoint(pair := side_of(rules, maker)):
            taker = side_title(rules, pair) if rules.partners == "pooled" else name
            yield Paragraph(
                f"  Against {side_title(rules, seats)}, every penalty card goes to {taker}."
            )
        elif any(side.can_slam and side.seats == (maker,) for side in summary.sides):
            yield Paragraph(f"  {name} needs no help to take every penalty card.")
        else:
            yield Paragraph(
                f"  Against {side_title(rules, seats)}, the others feed {name} every penalty card."
            )
    yield BLANK


def _cards(summary: Summary, turn: int) -> Iterator[Block]:
    rules, side = summary.state.rules, summary.cards_side
    player = seat_title(rules, turn)
    if len(summary.cards) == 1:
        yield from (Paragraph(f"{player} must play {card_faces(rules, summary.cards)}."), BLANK)
        return
    groups = defaultdict(list)
    for card, bounds in summary.cards.items():
        groups[bounds].append(card)
    known = sorted(filter(None, groups), reverse=turn not in side)
    ranked = [*known, None] if None in groups else known
    rows = [[_score(bounds), card_faces(rules, groups[bounds])] for bounds in ranked]
    is_settled = all(bounds and bounds.value is not None for bounds in groups)
    whose = "its score" if side == (turn,) else f"the score of {side_title(rules, side)}"
    if is_settled and len(rows) == 1:
        yield Paragraph(f"Whichever card {player} plays, {whose} is {rows[0][0]}.")
    else:
        order = ", best first" if turn in side else ", most damaging first"
        yield Paragraph(f"{player}'s cards, and {whose} after each{order if is_settled else ''}:")
        yield from (BLANK, Grid(["Score", "Cards"], rows))
    yield BLANK
