"""From the lines of one typed deal to its record."""

from collections.abc import Sequence

from heartless._game.checks import shown
from heartless._game.seats import COMPASS
from heartless._game.spelling import HAND_FORM
from heartless._io.deal_string import hand_texts, read_deal_string
from heartless._io.seating import Hands, Label, counts_from_one
from heartless._io.source import Fields
from heartless._io.text.card_like import listed_cards, may_be_hand
from heartless._io.text.layout import read_hands
from heartless._io.text.line import DRAWN, Kind, Line, labels_of
from heartless._io.text.named_lines import with_south
from heartless._io.text.noted_fields import with_notes
from heartless._io.text.notes import Note
from heartless.errors import InvalidDeal

# Seven hands, each a name and a line for every card, are half of this.
MOST_DRAWN_LINES = 130


def read_lines(lines: Sequence[Line]) -> Fields:
    notes = [note for line in lines for note in line.notes]
    drawn = [line for line in lines if line.kind in DRAWN]
    if len(drawn) > MOST_DRAWN_LINES:
        raise InvalidDeal(f"a deal may be drawn on at most {MOST_DRAWN_LINES} lines")
    drawn = with_south(drawn)
    readings = [read_deal_string(line.text) for line in lines if line.kind is Kind.DEAL]
    if len(drawn) == 1 and not readings and len(labels_of(drawn)) < 2 and _has_hands(drawn[0]):
        readings = [read_deal_string(drawn.pop().text)]
    if drawn:
        _check_no_hand_is_passed_over(lines, labels_of(drawn))
        readings.append(read_hands(drawn))
    if not readings:
        raise InvalidDeal(_why_no_deal(lines, notes))
    if not all(are_same(hands, readings[0]) for hands in readings):
        raise InvalidDeal("cannot tell if these lines are one deal: they give different hands")
    fields = {"hands": readings[0]}
    return with_notes(fields, notes, counts_from_one(labels_of(drawn))) if notes else fields


def _has_hands(line: Line) -> bool:
    return len(hand_texts(line.text)) > 1


def no_deal(text: str) -> str:
    return (
        f"cannot read {shown(text)} as a deal: give three to seven hands, "
        f"each as {HAND_FORM} or with its suits named"
    )


def _why_no_deal(lines: Sequence[Line], notes: Sequence[Note]) -> str:
    if any(note.key == "over" for note in notes):
        return "the diagram of a finished deal has no hands: save the deal as a record instead"
    texts = [line.text for line in lines if line.text]
    return no_deal(texts[0]) if texts else "there is no deal: the text is empty"


def are_same(some: Hands, others: Hands) -> bool:
    def holdings(hands: Hands) -> list[list[list[str]]]:
        return [list(map(sorted, (hand or "").split("."))) for hand in hands]

    return some is others or holdings(some) == holdings(others)


def _check_no_hand_is_passed_over(lines: Sequence[Line], labels: Sequence[Label]) -> None:
    """A hand mistyped into prose would change the seats, unless all four points are named."""
    if set(labels) == set(COMPASS):
        return
    places = [at for at, line in enumerate(lines) if line.kind in DRAWN]
    is_diagram = any(line.suit for line in lines) and all(
        lines[at].suit or not lines[at].cells[0].text for at in places
    )
    has_single_cards = all(len(listed_cards(lines[at].text) or ()) == 1 for at in places)
    for at in range(max(places[0] - 1, 0), min(places[-1] + 2, len(lines))):
        line, is_among_rows = lines[at], places[0] < at < places[-1] and not is_diagram
        # A bare number may head longer hands; anywhere else it may be a card without its suit.
        is_number = line.kind is Kind.HEADING and line.text[0].isdigit()
        is_rank = is_number and (at > places[0] or has_single_cards)
        is_prose = line.kind is Kind.PROSE or is_rank
        if is_prose and (is_among_rows or may_be_hand(line.text)):
            raise InvalidDeal(f"cannot read {shown(line.text)} as a hand")
