"""A state as text: a compass for four seats, and a row a seat otherwise.

`_io/text` reads the notes back, so their wording changes in both places or in neither.
"""

from collections.abc import Iterator, Sequence

from heartless._game.cards import JOKER, card_names, from_bits
from heartless._game.rules import Rules
from heartless._game.state import State
from heartless._render.blocks import BLANK, Block, Grid, Lines, Paragraph, as_plain_text
from heartless._render.words import card_face, card_faces, holdings, seat_title, title

_LEAST_COLUMN = 16
_GAP = 3


def diagram(state: State) -> str:
    """The game, what has happened, and the hands as they are now. It reads back as `state`."""
    return as_plain_text([heading(state.rules), *_history_blocks(state), _position(state)]).rstrip()


def _position(state: State) -> Lines:
    return Lines("\n".join([*hand_lines(state), *notes(state)]))


def hand_lines(state: State) -> list[str]:
    blocks = [
        [name, *(f"{symbol} {ranks}" for symbol, ranks in holdings(state.rules, hand))]
        for name, hand in zip(seat_titles(state), state.hands, strict=True)
    ]
    layout = _compass if len(blocks) == 4 else _rows
    return [*map(str.rstrip, layout(blocks)), ""] if any(state.hands) else []


def seat_titles(state: State) -> list[str]:
    return [seat_title(state.rules, seat) for seat in range(state.rules.players)]


def on_table(state: State) -> list[tuple[int, str]]:
    """The seat and the face of each card of the unfinished trick."""
    first, players = state.leader or 0, state.rules.players
    return [((first + order) % players, card_face(card)) for order, card in enumerate(state.trick)]


def notes(state: State) -> list[str]:
    names, lines = seat_titles(state), []
    if any(JOKER in hand for hand in state.hands):
        lines.append("X is the Joker.")
    if state.widow:
        lines.append(f"Widow: {' '.join(map(card_face, state.widow))}")
    if state.capot is not None:
        lines.append(f"{names[state.capot]} has bid capot.")
    if state.turn is None:
        scores = (f"{score} for {name}" for name, score in zip(names, state.scores, strict=True))
        return [*lines, f"The deal is over: {', '.join(scores)}."]
    if state.phase != "play":
        action = "bid" if state.phase == "bidding" else f"pass {state._passing() or 'cards'}"
        return [*lines, f"{names[state.dealer]} dealt.", f"{names[state.turn]} to {action}."]
    lines += _notes_on_play(state, names)
    return [*lines, f"{names[state.turn]} to {'play' if state.trick else 'lead'}."]


def _notes_on_play(state: State, names: list[str]) -> list[str]:
    lines = []
    for name, taken in zip(names, state.taken, strict=True):
        if counting := card_faces(state.rules, taken & state.rules.values.keys()):
            lines.append(f"{name} has taken {counting}")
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


def _history_blocks(state: State) -> Iterator[Block]:
    names, lines = seat_titles(state), []
    if state.dealer != state.rules.players - 1 and state.phase not in ("passing", "bidding"):
        lines.append(f"{names[state.dealer]} dealt.")
    if state._passing() and state.phase != "passing":
        lines.append(f"Passing: {state._passing()}")
    for giver, receiver, cards, _ in state._passes():
        if faces := " ".join(map(card_face, cards)):
            lines.append(f"{names[giver]} passes {faces} to {names[receiver]}.")
    if state._bids() or (state._has_bidding() and state.phase == "passing"):
        lines.append(f"Bids: {card_names(state._bids()) or 'none'}")
    if ending := state._ending():
        lines += _start_of_ending(state, *ending[1:])
    if lines:
        yield from (Lines("\n".join(lines)), BLANK)
    if state.tricks:
        yield from (trick_grid(state), BLANK)


def _start_of_ending(state: State, was_broken: bool, taken: Sequence[int]) -> list[str]:
    """What the notes under the hands no longer show."""
    rules, lines = state.rules, []
    if state.is_over and (widow := from_bits(state._dealt_widow())):
        lines.append(f"Widow: {card_faces(rules, widow)}")
    for name, cards in zip(seat_titles(state), map(from_bits, taken), strict=True):
        if cards and (state.is_over or cards - rules.values.keys()):
            lines.append(f"{name} has taken {card_faces(rules, cards)}")
    if not was_broken and (state.broken or state.is_over):
        lines.append("Hearts are not broken.")
    return ["Before this ending:", *lines] if lines else []


def trick_grid(state: State, first: int = 0) -> Grid:
    """The finished tricks from number `first` on, with the card that was led marked by >."""
    names, rows = seat_titles(state), []
    for number, trick in list(enumerate(state.tricks, 1))[first:]:
        cells = [
            (" " if order else ">") + card_face(card) for order, card in enumerate(trick.cards)
        ]
        by_seat = cells[-trick.leader :] + cells[: -trick.leader]
        rows.append([f"{number:5}", *by_seat, names[trick.winner]])
    return Grid(["Trick", *(f" {name}" for name in names), "Won by"], rows)


def position_blocks(state: State) -> Iterator[Block]:
    """The diagram without its heading, and the points so far."""
    yield from (*_history_blocks(state), _position(state))
    if any(state.scores) and not state.is_over:
        points = (
            f"{n} for {name}" for name, n in zip(seat_titles(state), state.scores, strict=True) if n
        )
        yield Paragraph(f"Points so far: {', '.join(points)}.")


def heading(rules: Rules, place: str = "") -> Lines:
    return Lines(title(rules, place) + "\n", "bold")
