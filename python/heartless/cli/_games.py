"""`heartless games`."""

from contextlib import suppress
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._render.words import game_name, setting
from heartless.cli import _flags
from heartless.cli._output import draw, draw_table, print_json, say

_SUMMARIES = {
    "hearts": "American Hearts: each ♥ 1, Q♠ 13; a slam gives the others 26",
    "basic": "each ♥ 1, Q♠ 13; a slam takes 26 off its maker",
    "joker": "basic, with the Joker (5) in place of 2♥",
    "omnibus": "basic, with J♦ -10",
    "pink-lady": "basic, with Q♥ 13",
    "spot": "♥ at face value, J Q K 10, A 11; Q♠ nothing",
    "widow": "basic, with a widow for the last trick",
    "heartsette": "basic, with a widow for the first trick",
    "black-maria": "each ♥ 1, Q♠ 13, K♠ 10, A♠ 7; no slam",
    "polignac": "32 cards: J♠ 2, other jacks 1; capot",
    "polignac-queens": "32 cards: Q♠ 2, other queens 1; capot",
    "slobberhannes": "32 cards: Q♣, first and last tricks 1 each, 4 for all",
}
_OPTIONS = {
    "players": "the number of seats",
    "opening": "lowest-club, any-club or eldest",
    "first_trick_penalties": "may a penalty card go on the first trick?",
    "breaking": "hearts, hearts-or-queen or none",
    "queen_forced": "must Q♠ be led before an unbroken heart?",
    "slam": "others, self or none",
    "queen": "the value of Q♠",
    "values": 'other values for cards, as in {"7C":7}',
    "bonus_card": "the card that counts -10",
    "grand_slam": "does the bonus card add 10 to a slam?",
    "no_trick_bonus": "taken off for winning no trick",
    "joker": "does the Joker replace 2♥?",
    "widow": "the trick that takes it: first or last",
    "widow_size": "the number of cards in the widow",
    "ace_high": "in 32 cards, is the ace above the king?",
    "capot_bids": "may capot be bid?",
    "count_after_capot": "do the cards count after a failed capot?",
    "passing": "a match's passes, as in left,right,none",
    "target": "the total that ends a match",
}


def games(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The game whose options to list.")
    ] = None,
    *,
    as_json: _flags.Json = False,
) -> None:
    """List the games, or the options of one."""
    chosen = [hl.Rules(game) for game in ([name] if name else hl.GAMES)]
    if as_json:
        for rules in chosen:
            print_json({"game": rules.game, "options": _settings(rules)})
    elif name:
        _draw_options(chosen[0])
    else:
        rows = [[rules.game, _players(rules), _SUMMARIES[rules.game]] for rules in chosen]
        draw_table(["Game", "Players", "What counts"], rows)
        draw()
        say("Choose one with --game NAME. `heartless games NAME` lists its options.")


def _draw_options(rules: hl.Rules) -> None:
    draw(f"{game_name(rules)}: {_SUMMARIES[rules.game]}\n", "bold")
    settings = _settings(rules) | {"values": "as above", "passing": "see below"}
    rows = [[key, setting(settings[key]), meaning] for key, meaning in _OPTIONS.items()]
    draw_table(["Option", "Default", "Meaning"], rows)
    draw()
    say(f"Passing, deal after deal: {', '.join(rules.passing)}.")
    say("Change an option with --option KEY=VALUE.")


def _settings(rules: hl.Rules) -> dict[str, Any]:
    return {key: getattr(rules, key) for key in _OPTIONS} | {
        "values": {str(card): value for card, value in rules.values.items()},
        "bonus_card": None if rules.bonus_card is None else str(rules.bonus_card),
    }


def _players(rules: hl.Rules) -> str:
    allowed = []
    for players in range(2, 10):
        with suppress(hl.InvalidRules):
            allowed.append(hl.Rules(rules.game, players=players).players)
    return f"{rules.players} ({allowed[0]}-{allowed[-1]})"
