"""The arguments that several commands share."""

import json
from typing import Annotated, Any

import typer

import heartless as hl

Deal = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="DEAL",
        help='A deal, as in "N:Q2.3.. K.A4.. A3.2.. 4.K5..", or files of deals, '
        "or - for standard input.",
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


def read_options(settings: list[str] | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for setting in settings or []:
        written, _, text = setting.partition("=")
        key = written.strip().lower().replace("-", "_")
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
