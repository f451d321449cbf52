"""The arguments that several commands share."""

import json
import re
import secrets
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._render.words import seat_name

Deal = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="DEAL",
        help='A deal, as in "N:Q2.3.. K.A4.. A3.2.. 4.K5..", or files of deals, '
        "or - for standard input. Diagrams, PBN, CSV and JSON are all read.",
    ),
]
Game = Annotated[
    str | None,
    typer.Option("--game", metavar="NAME", help="The game: hearts, or one of `heartless games`."),
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="KEY=VALUE", help="A house rule, as in slam=none. Repeatable."
    ),
]
Leader = Annotated[
    str | None,
    typer.Option(
        "--leader", metavar="SEAT", help="The seat on lead in an ending: N E S W, or 0 up."
    ),
]
Plays = Annotated[
    str | None,
    typer.Option("--plays", metavar="CARDS", help='The cards played so far, as in "2C AC".'),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Format = Annotated[
    str | None,
    typer.Option("--format", metavar="NAME", help="text, svg, pbn, csv, json or jsonl."),
]
DealSeed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", help="The same seed gives the same deals. Random if left out."
    ),
]
SampleSeed = Annotated[
    int, typer.Option("--seed", metavar="N", help="Another seed gives other sampled deals.")
]
MemoryMb = Annotated[
    int, typer.Option("--memory-mb", metavar="MB", min=1, help="The size of the table.")
]

_FRESH_SEEDS = 10**9
# With fewer, a standard error is itself too unsure to tell a mistake from noise.
_LEAST_SAMPLES = 30


def samples_option(text: str) -> Any:
    return typer.Option("--samples", metavar="N", min=_LEAST_SAMPLES, help=text)


def seed_or_fresh(seed: int | None) -> int:
    """A fresh seed is short enough to be typed again."""
    return secrets.randbelow(_FRESH_SEEDS) if seed is None else seed


def file_format(name: str | None, as_json: bool) -> str | None:
    """The format to write in, unless it is text for a person."""
    if name is not None and as_json:
        raise hl.HeartlessError("give either --json or --format, not both")
    return None if name is None or name.strip().lower() == "text" else name


def read_rules(game: str | None, settings: list[str] | None) -> hl.Rules:
    return hl.Rules(game or "hearts", **read_options(settings))


def option_name(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().lower())


def read_options(settings: list[str] | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for setting in settings or []:
        written, _, text = setting.partition("=")
        key = option_name(written)
        if not key or not text.strip():
            raise hl.HeartlessError(f"--option {setting}: write KEY=VALUE, as in slam=none")
        if key in ("game", "self"):  # Rules would take these for its own arguments.
            raise hl.HeartlessError(f"there is no option {key!r}: name a game with --game")
        if key in options:
            raise hl.HeartlessError(f"--option {key} is given twice")
        options[key] = _option_value(text.strip())
    return options


def _option_value(text: str) -> Any:
    try:
        return json.loads(text.lower() if text.isalpha() else text)
    except (ValueError, RecursionError):
        return text


def read_seat(text: str, rules: hl.Rules, flag: str) -> int:
    for seat in range(rules.players):
        if text.strip().lower() in spellings(rules, seat):
            return seat
    letters = " or N, E, S or W" if rules.players == 4 else ""
    raise hl.HeartlessError(
        f"{flag} must be a seat from 0 to {rules.players - 1}{letters}, not {text!r}"
    )


def usual_seat(rules: hl.Rules) -> int:
    """Where a person sits unless told otherwise: South, as in a diagram, or else seat 0."""
    return 2 if rules.players == 4 else 0


def spellings(rules: hl.Rules, seat: int) -> list[str]:
    name = seat_name(rules, seat).lower()
    return [str(seat), name, *([name[0]] if rules.players == 4 else [])]
