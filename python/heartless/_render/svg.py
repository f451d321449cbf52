"""States as SVG: the seats clockwise round a table, with the trick on it."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from heartless._game.spelling import SYMBOLS
from heartless._game.state import State
from heartless._render.diagram import notes, on_table, seat_titles
from heartless._render.words import game_title, holdings

_INK, _RED, _FELT, _PAPER, _TURN = "#1c1c1c", "#c62828", "#2e6b4f", "#fbfaf6", "#e0a416"
_FONT = "DejaVu Sans, Verdana, sans-serif"
_LINE = 20
# No font is embedded, so room is left for a wide one: a character of prose, and of a holding.
_PROSE_WIDTH, _RANK_WIDTH = 7.6, 7.9
_MARGIN = 14
_HAND_HEIGHT = 5 * _LINE + 14
_CARD_WIDTH, _CARD_HEIGHT = 44, 30
_TABLE_RADIUS = 92

# The column and the row of each seat, clockwise from the top, in a grid round the table.
_PLACES: dict[int, list[tuple[float, float]]] = {
    3: [(1, 0), (2, 1), (0, 1)],
    4: [(1, 0), (2, 1), (1, 2), (0, 1)],
    5: [(1, 0), (2, 1), (1.6, 2), (0.4, 2), (0, 1)],
    6: [(1, 0), (2, 0.55), (2, 1.45), (1, 2), (0, 1.45), (0, 0.55)],
    7: [(1, 0), (2, 0.35), (2, 1.15), (1.6, 2), (0.4, 2), (0, 1.15), (0, 0.35)],
}


class _Panel(NamedTuple):
    width: float
    height: float
    shapes: str


def picture(states: Sequence[State]) -> str:
    """One SVG document, with each state under the one before."""
    panels = [_panel(state) for state in states]
    width, height, groups = max((panel.width for panel in panels), default=1), 0.0, []
    for panel in panels:
        groups.append(f'<g transform="translate(0 {height:.0f})">\n{panel.shapes}\n</g>\n')
        height += panel.height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="{_FONT}" font-size="15" '
        f'fill="{_INK}" role="img" aria-label="A deal of cards">\n'
        f'<rect width="100%" height="100%" fill="{_PAPER}"/>\n{"".join(groups)}</svg>\n'
    )


def _panel(state: State) -> _Panel:
    hands = [holdings(state.rules, hand) for hand in state.hands]
    longest = max(len(ranks) for hand in hands for _, ranks in hand)
    hand_width = max(130, 44 + longest * _RANK_WIDTH)
    across = max(hand_width + _MARGIN, hand_width / 2 + _TABLE_RADIUS + _MARGIN)
    down = _HAND_HEIGHT / 2 + _TABLE_RADIUS + _MARGIN
    top, width = _MARGIN + 1.5 * _LINE, 2 * (across + _MARGIN) + hand_width
    corners = [(_MARGIN + x * across, top + y * down) for x, y in _PLACES[len(hands)]]
    centre = (width / 2, top + down + _HAND_HEIGHT / 2)

    title = f"{game_title(state.rules)}, {len(hands)} players"
    shapes = [_text(_MARGIN, _MARGIN + 14, title, 'font-weight="bold"'), *_table(state, centre)]
    for seat, name in enumerate(seat_titles(state)):
        shapes += _hand(corners[seat], hand_width, name, hands[seat], seat == state.turn)
    bottom = max(centre[1] + _TABLE_RADIUS, *(y + _HAND_HEIGHT for _, y in corners)) + 6
    options = [f"{key}={value}" for key, value in state.rules.options.items() if key != "players"]
    for note in [", ".join(options), *notes(state)]:
        for line in textwrap.wrap(note, int((width - 2 * _MARGIN) / _PROSE_WIDTH)):
            bottom += _LINE
            shapes.append(_text(_MARGIN, bottom, line, 'font-size="13"'))
    return _Panel(width, bottom + _MARGIN, "\n".join(shapes))


def _hand(
    corner: tuple[float, float],
    width: float,
    name: str,
    suits: list[tuple[str, str]],
    is_on_turn: bool,
) -> Iterator[str]:
    x, y = corner
    border = f'stroke="{_TURN}" stroke-width="3"' if is_on_turn else 'stroke="#c9c5b9"'
    yield _box(x, y, width, _HAND_HEIGHT, border)
    yield _text(x + 10, y + _LINE + 1, name, 'font-weight="bold"')
    for row, (symbol, ranks) in enumerate(suits, 2):
        yield _text(x + 10, y + row * _LINE + 2, symbol)
        yield _text(x + 30, y + row * _LINE + 2, ranks)


def _table(state: State, centre: tuple[float, float]) -> Iterator[str]:
    yield f'<circle cx="{centre[0]:.0f}" cy="{centre[1]:.0f}" r="{_TABLE_RADIUS}" fill="{_FELT}"/>'
    reach = _TABLE_RADIUS * 0.66
    for seat, face in on_table(state):
        angle = 2 * math.pi * seat / state.rules.players
        x, y = centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)
        yield _box(x - _CARD_WIDTH / 2, y - _CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT)
        yield _text(x, y + 5, face, 'text-anchor="middle" font-size="14"')


def _box(x: float, y: float, width: float, height: float, style: str = "") -> str:
    size = f'width="{width:.0f}" height="{height:.0f}"'
    return f'<rect x="{x:.0f}" y="{y:.0f}" {size} rx="6" fill="#fff" {style}/>'


def _text(x: float, y: float, text: str, style: str = "") -> str:
    # The selector after a suit keeps phones from drawing it as an emoji.
    suits = {ord(suit): f"&#{ord(suit)};&#65038;" for suit in SYMBOLS.values()}
    for red in "♥♦":
        suits[ord(red)] = f'<tspan fill="{_RED}">{suits[ord(red)]}</tspan>'
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(text).translate(suits)}</text>'
