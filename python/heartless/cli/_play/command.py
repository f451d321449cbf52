"""The command line of `heartless play`."""

import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._render.words import seat_name, title
from heartless.cli import _flags
from heartless.cli._flags import read_seat, usual_seat
from heartless.cli._output import draw, print_json, say
from heartless.cli._play.saving import MatchFile, read_match
from heartless.cli._play.sitting import Sitting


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
        match, saved_seat = read_match(resume)
    rules = match.rules
    own = read_seat(seat or saved_seat or str(usual_seat(rules)), rules, "--seat")
    opponent, adviser = hl.Bot(seed=match.seed, level=level), hl.Bot(seed=0, level="strong")
    file = MatchFile(save)

    def records() -> list[dict[str, Any]]:
        names = ["You" if each == own else "Bot" for each in range(rules.players)]
        return [record | {"side": [own], "meta": {"names": names}} for record in match.to_records()]

    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            draw(title(rules), "bold")
            say(
                f"You are {seat_name(rules, own)}. Low scores are good, and the match ends at "
                f"{rules.target}. Type help for the commands."
            )
            Sitting(match, own, opponent, adviser, lambda: file.write(records())).run()
        except EOFError:
            pass
        finally:
            file.write(records())
            _say_where(file.path, match)
    if as_json:
        for record in records():
            print_json(record)


def _say_where(path: Path, match: hl.Match) -> None:
    name = shlex.quote(str(path))
    draw(f"\nThe match is saved in {path}")
    draw(f"  To review it:  heartless review {name}")
    if not match.is_over:
        draw(f"  To go on:      heartless play --resume {name}")
