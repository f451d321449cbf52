"""`heartless play`: a match against bots, kept in a file with a record a line."""

import json
import shlex
import sys
import time
from contextlib import ExitStack, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._game import at
from heartless._io.atomic import replacing
from heartless._render.words import seat_title, title
from heartless.cli import _flags
from heartless.cli._flags import read_seat_flag, usual_seat
from heartless.cli._output import draw, print_json, say
from heartless.cli._play.match_loop import MatchLoop
from heartless.formats import read_deals


def play(
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Your seat.  [default: S, or 0]")
    ] = None,
    level: Annotated[
        str, typer.Option(metavar="NAME", help=f"The bots' level: {', '.join(hl.Bot.LEVELS)}.")
    ] = "strong",
    seed: _flags.DealSeed = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A new file for the match.  [default: named by the date]"
        ),
    ] = None,
    resume: Annotated[
        str | None, typer.Option(metavar="FILE", help="Go on with a saved match.")
    ] = None,
    as_json: _flags.Json = False,
) -> None:
    """Play a match against bots."""
    if resume is None:
        match, saved_seat = hl.Match(_flags.read_rules(game, options), seed), None
    elif game or options or seed is not None:
        raise hl.HeartlessError("a resumed match has its own --game, --option and --seed")
    else:
        match, saved_seat = _read_match(resume)
    rules = match.rules
    own = read_seat_flag(seat or saved_seat or str(usual_seat(rules)), rules)
    opponent, adviser = hl.Bot(seed=match.seed, level=level), hl.Bot(seed=0, level="strong")

    def records() -> list[dict[str, Any]]:
        names = ["You" if each == own else "Bot" for each in range(rules.players)]
        return [record | {"side": [own], "meta": {"names": names}} for record in match.to_records()]

    path = _save_as_new(save, records())
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            draw(title(rules), "bold")
            say(
                f"You are {seat_title(rules, own)}. Low scores are good, and the match ends at "
                f"{rules.target}. Type help for the commands."
            )
            MatchLoop(match, own, opponent, adviser, lambda: _save(path, records())).run()
        except EOFError:
            pass
        finally:
            _save(path, records())
            _say_where(path, match)
    if as_json:
        for record in records():
            print_json(record)


def _say_where(path: Path, match: hl.Match) -> None:
    name = shlex.quote(str(path))
    draw(f"\nThe match is saved in {path}")
    draw(f"  To review it:  heartless review {name}")
    if not match.is_over:
        draw(f"  To go on:      heartless play --resume {name}")


def _save(path: Path, records: list[dict[str, Any]]) -> None:
    with replacing(path) as file:
        file.writelines(f"{json.dumps(record)}\n".encode() for record in records)


def _save_as_new(wanted: Path | None, records: list[dict[str, Any]]) -> Path:
    """In a file that did not exist before, so that later saves overwrite nobody's work."""
    stem = time.strftime("heartless-%Y%m%d-%H%M")
    dated = (Path(f"{stem}-{n}.jsonl" if n > 1 else f"{stem}.jsonl") for n in count(1))
    for path in dated if wanted is None else [wanted]:
        try:
            with ExitStack() as undo:
                path.touch(exist_ok=False)
                undo.callback(path.unlink)
                _save(path, records)
                undo.pop_all()
            return path
        except FileExistsError:
            continue
        except OSError as error:
            cause = f"cannot save the match as {path}: {error.strerror}; give --save another place"
            raise hl.HeartlessError(cause) from None
    raise hl.HeartlessError(f"{wanted} exists already: give --save a new name")


def _read_match(name: str) -> tuple[hl.Match, str | None]:
    """The match, and the seat that the player had."""
    records = [entry.record() for entry in read_deals(name)]
    with at(name):
        match = hl.Match.from_records(records)
    if match.is_over:
        raise hl.HeartlessError(f"{name}: that match is over")
    side = hl.State.from_record(records[-1]).side
    return match, str(side[0]) if side else None
