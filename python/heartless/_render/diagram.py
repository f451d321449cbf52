"""A state as text: a compass for four seats, and a row a seat otherwise.

`formats/_notes.py` reads the notes back, so their wording changes in both places or in neither.
"""

from collections.abc import Iterable

from heartless._game import JOKER, SYMBOLS, Cards, State, in_order, seat_name

_LEAST_COLUMN = 16
_GAP = 3


def diagram(state: State) -> str:
    """The hands as they are now, and then all else that an ending needs."""
    blocks = [
        [name, *(f"{symbol} {ranks}" for symbol, ranks in holdings(state, hand))]
        for name, hand in zip(seat_names(state), state.hands, strict=True)
    ]
    layout = _compass if len(blocks) == 4 else _rows
    drawn = [*layout(blocks), ""] if any(state.hands) else []
    return "\n".join(line.rstrip() for line in [*drawn, *notes(state)])


def seat_names(state: State) -> list[str]:
    players = state.rules.players
    return [seat_name(seat, players).capitalize() for seat in range(players)]


def holdings(state: State, hand: Cards) -> list[tuple[str, str]]:
    """Each suit's symbol and its ranks."""
    cards = in_order(int(hand), state.rules.ace_high)
    return [
        (symbol, " ".join(_rank(card) for card in cards if card[1] == suit) or "-")
        for suit, symbol in SYMBOLS.items()
    ]


def on_table(state: State) -> list[tuple[int, str]]:
    """The seat and the face of each card of the unfinished trick."""
    first, players = state.leader or 0, state.rules.players
    return [((first + order) % players, _face(str(card))) for order, card in enumerate(state.trick)]


def notes(state: State) -> list[str]:
    names, lines = seat_names(state), []
    if any(JOKER in hand for hand in state.hands):
        lines.append("X is the Joker.")
    if state.widow:
        lines.append(f"Widow: {_faces(map(str, state.widow))}")
    if state.capot is not None:
        lines.append(f"{names[state.capot]} has bid capot.")
    if state.turn is None:
        scores = (f"{score} for {name}" for name, score in zip(names, state.scores, strict=True))
        return [*lines, f"The deal is over: {', '.join(scores)}."]
    if state.phase != "play":
        action = "bid" if state.phase == "bidding" else f"pass {state._context.passing or 'cards'}"
        return [*lines, f"{names[state.dealer]} dealt.", f"{names[state.turn]} to {action}."]
    lines += _notes_on_play(state, names)
    return [*lines, f"{names[state.turn]} to {'play' if state.trick else 'lead'}."]


def _notes_on_play(state: State, names: list[str]) -> list[str]:
    lines = []
    for name, taken in zip(names, state.taken, strict=True):
        if counting := in_order(int(taken & state.rules.values.keys()), state.rules.ace_high):
            lines.append(f"{name} has taken {_faces(counting)}")
    if not state.broken and (state.tricks or state.is_ending):
        lines.append("Hearts are not broken.")
    if state.trick:
        cards = (f"{face} from {names[seat]}" for seat, face in on_table(state))
        lines.append(f"On the table: {', '.join(cards)}")
    return lines


def _compass(blocks: list[list[str]]) -> list[str]:
    north, east, south, west = blocks
    column = max(_LEAST_COLUMN, *(len(line) + _GAP for line in west))
    return [
        *(" " * column + line for line in north),
        *(left.ljust(2 * column) + right for left, right in zip(west, east, strict=True)),
        *(" " * column + line for line in south),
    ]


def _rows(blocks: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) + _GAP for column in zip(*blocks, strict=True)]
    return ["".join(map(str.ljust, block, widths)) for block in blocks]


def _faces(cards: Iterable[str]) -> str:
    return " ".join(map(_face, cards))


def _face(card: str) -> str:
    return "Joker" if card == JOKER else _rank(card) + SYMBOLS[card[1]]


def _rank(card: str) -> str:
    return "10" if card[0] == "T" else card[0]
