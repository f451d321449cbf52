"""The arguments that several commands share."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._core import MOST_THREADS, least_review_samples
from heartless._game.checks import at, fresh_seed
from heartless._game.options import named_options
from heartless._game.seats import read_seat
from heartless._io import fields


def flag(usage: str, text: str, **limits: Any) -> Any:
    """`usage` is as the help shows it: the flag, and a word for its value if it takes one."""
    name, _, value = usage.partition(" ")
    return typer.Option(name, metavar=value or None, help=text, **limits)


Deal = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="DEAL",
        help='A deal, as in "N:Q2.3.. K.A4.. A3.2.. 4.K5..", or files of deals, '
        "or - for standard input. Diagrams, lists of tricks, PBN, CSV and JSON are all read.",
    ),
]
Game = Annotated[str | None, flag("--game NAME", "The game: hearts, or one of `heartless games`.")]
Options = Annotated[
    list[str] | None, flag("--option KEY=VALUE", "A house rule, as in slam=none. Repeatable.")
]
Leader = Annotated[
    str | None, flag("--leader SEAT", "Who leads an ending, or led a log: N E S W, or 0 up.")
]
Plays = Annotated[str | None, flag("--plays CARDS", 'The cards played so far, as in "2C AC".')]
Claim = Annotated[str | None, flag("--claim SEAT", "Finish the deal by this seat's claim.")]
Json = Annotated[bool, flag("--json", "Print one JSON object a line.")]
Format = Annotated[str | None, flag("--format NAME", "text, svg, pbn, csv, json or jsonl.")]
DealSeed = Annotated[
    int | None, flag("--seed N", "The same seed gives the same deals. Random if left out.")
]
Given = Annotated[
    list[str] | None,
    flag("--given SEAT=CONDITIONS", "As in 'S=Qxx.*.*.*' or 'W=hearts>=5, not AH'. Repeatable."),
]
CardsEach = Annotated[int | None, flag("--cards-each N", "Deal endings, with hands of this size.")]
Judge = Annotated[
    str | None, flag("--judge NAME", "bots, or solver for its value.  [default: bots]")
]
SampleSeed = Annotated[int, flag("--seed N", "Another seed gives other sampled deals.")]
Threads = Annotated[
    int, flag("--threads N", "Threads to work on.", min=1, show_default="one a core")
]
ALL_CORES = MOST_THREADS  # The solver takes no more threads than there are cores.
MemoryMb = Annotated[int, flag("--memory-mb MB", "The most that the solver may use.", min=1)]


def samples_option(text: str) -> Any:
    return flag("--samples N", text, min=least_review_samples)


VerdictSamples = Annotated[
    int, samples_option("Deals to sample for a decision: fewer if it is clear, more if close.")
]
Examples = Annotated[bool, flag("--examples", "Show a typical deal for each first reason.")]


def choices_option() -> Any:
    verbs = "pass CARDS, keep CARDS, lead CARD, play CARD, bid capot, or bot"
    return flag("--choice CHOICE", f"{verbs}. Repeatable.")


def read_given(settings: list[str] | None) -> dict[str, str] | None:
    with at("--given"):
        return fields.read_given(settings)


def seed_or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


def file_format(name: str | None, as_json: bool) -> str | None:
    """The format to write in, unless it is text for a person."""
    if name is not None and as_json:
        raise hl.HeartlessError("give either --json or --format, not both")
    return None if name is None or name.strip().lower() == "text" else name


def check_output_path(path: Path, name: str, kind: str, *suffixes: str) -> None:
    """Before the work, which may be long. A slip such as `--html match.jsonl` must lose nothing."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise hl.HeartlessError(f"{name} {path}: no file can be written there")
    if path.is_file() and path.suffix.lower() not in suffixes:
        raise hl.HeartlessError(f"{name} {path}: that file exists, and is not named as {kind}")


def read_rules(game: str | None, settings: list[str] | None) -> hl.Rules:
    return hl.Rules(game or "hearts", **read_options(settings))


def read_options(settings: list[str] | None) -> dict[str, Any]:
    with at("--option"):
        options = fields.read_settings(settings or [])
        if "game" in options:
            raise hl.HeartlessError("there is no option 'game': name a game with --game")
        return named_options(options)


def read_seat_flag(text: str, rules: hl.Rules) -> int:
    return read_seat(text, rules.players, "--seat", hl.HeartlessError)


def read_numbers(text: str | None, name: str) -> list[int] | None:
    if text is None:
        return None
    words = text.replace(",", " ").split()
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
        raise hl.HeartlessError(f"{name} must be a whole number for each seat, as in 0,13,2,5")
    return list(map(int, words))
