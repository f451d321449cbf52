"""`heartless play`: a match against bots, kept in a file with a record a line."""

import os
import shlex
import sys
import time
from contextlib import ExitStack, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

import heartless as hl
from heartless._game import side_of
from heartless._render.words import counted, seat_title, title
from heartless._solo import USUAL_LEVEL, SoloMatch
from heartless.cli import _flags
from heartless.cli._flags import read_seat_flag
from heartless.cli._output import draw, print_json, say
from heartless.cli._play.match_loop import MatchLoop


def play(
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Your seat.  [default: S, or 0]")
    ] = None,
    level: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"The bots' level: {', '.join(hl.Bot.LEVELS)}.  [default: {USUAL_LEVEL}, "
            "or as saved]",
        ),
    ] = None,
    seed: _flags.DealSeed = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="A new file for the match, or the one resumed.  [default: named by the date]",
        ),
    ] = None,
    resume: Annotated[
        str | None, typer.Option(metavar="FILE", help="Go on with a saved match.")
    ] = None,
    as_json: _flags.Json = False,
) -> None:
    """Play a match against bots."""
    if resume is None:
        solo = SoloMatch(hl.Match(_flags.read_rules(game, options), seed))
    elif game or options or seed is not None:
        raise hl.HeartlessError("a resumed match has its own --game, --option and --seed")
    elif (solo := SoloMatch.read(resume)).match.is_over:
        raise hl.HeartlessError(f"{resume}: that match is over")
    match, rules = solo.match, solo.match.rules
    own = read_seat_flag(seat, rules) if seat else solo.seat
    solo = SoloMatch(match, own, level or solo.opponent.level)
    adviser = hl.Bot(seed=0, level="strong")

    if save and resume and os.path.exists(save) and os.path.samefile(save, resume):
        path = save
        solo.save(path)
    else:
        path = _save_as_new(save, solo)
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            draw(title(rules), "bold")
            say(_welcome(rules, own))
            MatchLoop(solo, adviser, lambda: solo.save(path)).run()
        except EOFError:
            pass
        finally:
            solo.save(path)
            _say_where(path, match)
    if as_json:
        for record in solo.records():
            print_json(record)


def _welcome(rules: hl.Rules, seat: int) -> str:
    partners = [seat_title(rules, each) for each in side_of(rules, seat) if each != seat]
    pair = f", and {partners[0]} is your partner" if partners else ""
    end = f"is of {counted(rules.length, 'deal')}" if rules.length else f"ends at {rules.target}"
    return (
        f"You are {seat_title(rules, seat)}{pair}. Low scores are good, and the match {end}. "
        "Type help for the commands."
    )


def _say_where(path: Path, match: hl.Match) -> None:
    name = shlex.quote(str(path))
    if sys.platform == "win32" and name != str(path):
        name = f'"{path}"'  # The command prompt knows no other quotes.
    draw(f"\nThe match is saved in {path}")
    draw(f"  To review it:  heartless review {name}")
    if not match.is_over:
        draw(f"  To go on:      heartless play --resume {name}")


def _save_as_new(wanted: Path | None, solo: SoloMatch) -> Path:
    """In a file that did not exist before, so that later saves overwrite nobody's work."""
    stem = time.strftime("heartless-%Y%m%d-%H%M")
    dated = (Path(f"{stem}-{n}.jsonl" if n > 1 else f"{stem}.jsonl") for n in count(1))
    for path in dated if wanted is None else [wanted]:
        try:
            with ExitStack() as undo:
                path.touch(exist_ok=False)
                undo.callback(path.unlink)
                solo.save(path)
                undo.pop_all()
            return path
        except FileExistsError:
            continue
        except OSError as error:
            cause = f"cannot save the match as {path}: {error.strerror}; give --save another place"
            raise hl.HeartlessError(cause) from None
    raise hl.HeartlessError(f"{wanted} exists already: give --save a new name")
