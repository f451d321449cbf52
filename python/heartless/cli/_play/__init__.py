"""`heartless play`: a match against bots, kept in a file with a record a line."""

import json
import os
import shlex
import sys
import time
from contextlib import ExitStack, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

import heartless as hl
from heartless._game import at, known_name, side_of
from heartless._io.atomic import replacing
from heartless._render.words import counted, seat_title, title
from heartless.cli import _flags
from heartless.cli._flags import read_seat_flag, usual_seat
from heartless.cli._output import draw, print_json, say
from heartless.cli._play.match_loop import MatchLoop
from heartless.formats import read_deals

_USUAL_LEVEL = "strong"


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
            help=f"The bots' level: {', '.join(hl.Bot.LEVELS)}.  [default: {_USUAL_LEVEL}, "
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
        match, notes = hl.Match(_flags.read_rules(game, options), seed), _Notes()
    elif game or options or seed is not None:
        raise hl.HeartlessError("a resumed match has its own --game, --option and --seed")
    else:
        match, notes = _read_match(resume)
    rules = match.rules
    own = read_seat_flag(seat or notes.seat or str(usual_seat(rules)), rules)
    opponent = hl.Bot(seed=match.seed, level=level or notes.level or _USUAL_LEVEL)
    adviser = hl.Bot(seed=0, level="strong")

    def records() -> list[dict[str, Any]]:
        return [_with_notes(record, own, opponent.level) for record in match.to_records()]

    if save and resume and os.path.exists(save) and os.path.samefile(save, resume):
        path = save
        _save(path, records())
    else:
        path = _save_as_new(save, records())
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            draw(title(rules), "bold")
            say(_welcome(rules, own))
            MatchLoop(match, own, opponent, adviser, lambda: _save(path, records())).run()
        except EOFError:
            pass
        finally:
            _save(path, records())
            _say_where(path, match)
    if as_json:
        for record in records():
            print_json(record)


def _welcome(rules: hl.Rules, seat: int) -> str:
    partners = [seat_title(rules, each) for each in side_of(rules, seat) if each != seat]
    pair = f", and {partners[0]} is your partner" if partners else ""
    end = f"is of {counted(rules.length, 'deal')}" if rules.length else f"ends at {rules.target}"
    return (
        f"You are {seat_title(rules, seat)}{pair}. Low scores are good, and the match {end}. "
        "Type help for the commands."
    )


class _Notes(NamedTuple):
    """What a saved match says of how it was played."""

    seat: str | None = None
    level: str | None = None


def _with_notes(record: dict[str, Any], seat: int, level: str) -> dict[str, Any]:
    """Whatever else was added to a saved record's `meta` stays there."""
    meta = record.get("meta", {})
    meta = meta if isinstance(meta, dict) else {"notes": meta}
    if "names" not in meta or record.get("side", [seat]) != [seat]:
        meta["names"] = ["You" if each == seat else "Bot" for each in range(len(record["hands"]))]
    return record | {"side": [seat], "meta": meta | {"level": level}}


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


def _read_match(name: str) -> tuple[hl.Match, _Notes]:
    records = [entry.record() for entry in read_deals(name)]
    with at(name):
        match = hl.Match.from_records(records)
    if match.is_over:
        raise hl.HeartlessError(f"{name}: that match is over")
    last = hl.State.from_record(records[-1])
    level = last.meta.get("level") if isinstance(last.meta, dict) else None
    return match, _Notes(str(last.side[0]) if last.side else None, known_name(level, hl.Bot.LEVELS))
