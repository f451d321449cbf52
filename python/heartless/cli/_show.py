"""`heartless show`."""

from heartless._render.words import card_faces
from heartless.cli import _flags
from heartless.cli._input import Deals, Defaults, Position, answer_each
from heartless.cli._output import draw, draw_position, print_deals, print_json, say


def show(
    deal: _flags.Deal = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    claim: _flags.Claim = None,
    format_name: _flags.Format = None,
    as_json: _flags.Json = False,
) -> None:
    """Draw a deal, its tricks so far and the score; or convert it."""
    defaults = Defaults(game, _flags.read_options(options), leader, plays, claim)
    if file_format := _flags.file_format(format_name, as_json):
        deals = Deals(deal, defaults)
        print_deals((position.labelled() for position in deals), file_format)
        deals.exit_if_failed()
    else:
        answer_each(deal, defaults, _print_record if as_json else _draw, as_json)


def _print_record(position: Position) -> None:
    state, record = position.state, position.labelled()
    record |= {"turn": state.turn, "legal": [str(move) for move in state.legal_moves()]}
    print_json(record | ({"scores": list(state.scores)} if state.is_over else {}))


def _draw(position: Position) -> None:
    state = position.state
    draw_position(state, position.place)
    if state.phase == "play":
        say(f"Legal: {card_faces(state.rules, state.legal_moves())}")
    draw()
