"""The table of tricks: a column for each seat, and a row for each trick."""

import heartless as hl
from heartless._render.words import card_name, seat_name
from heartless.cli._output import draw_table


def draw_tricks(state: hl.State, first: int = 0) -> None:
    """The finished tricks from number `first` on, with the card that was led marked by >."""
    seats = range(len(state.hands))
    rows = []
    for number, trick in list(enumerate(state.tricks, 1))[first:]:
        cells = {
            (trick.leader + order) % len(seats): (" " if order else ">") + card_name(card)
            for order, card in enumerate(trick.cards)
        }
        rows.append(
            [f"{number:5}", *(cells[seat] for seat in seats), seat_name(state, trick.winner)]
        )
    draw_table(["Trick", *(f" {seat_name(state, seat)}" for seat in seats), "Won by"], rows)
