"""`heartless play`: a match against bots, kept in a file with a record a deal."""

import os
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import heartless as hl
from heartless._game.rules import side_of
from heartless._render.words import counted, seat_title, title
from heartless._solo import USUAL_LEVEL, MatchFile, SoloMatch
from heartless.cli import _flags
from heartless.cli._flags import flag, read_seat_flag
from heartless.cli._output import draw, print_json, say
from heartless.cli._play.match_loop import MatchLoop
from heartless.cli._play.saving import Saver, save_as_new


def play(
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    seat: Annotated[str | None, flag("--seat SEAT", "Your seat.  [default: S, or 0]")] = None,
    level: Annotated[
        str | None,
        flag(
            "--level NAME",
            f"The bots' level: {', '.join(hl.Bot.LEVELS)}.  [default: {USUAL_LEVEL}, or as saved]",
        ),
    ] = None,
    seed: _flags.DealSeed = None,
    save: Annotated[
        Path | None,
        flag(
            "--save FILE",
            "A new file for the match, or the one resumed.  [default: named by the date]",
        ),
    ] = None,
    resume: Annotated[str | None, flag("--resume FILE", "Go on with a saved match.")] = None,
    as_json: _flags.Json = False,
) -> None:
    """Play a match against bots."""
    own_file = None
    if resume is None:
        solo = SoloMatch(hl.Match(_flags.read_rules(game, options), seed))
    elif game or options or seed is not None:
        raise hl.HeartlessError("a resumed match has its own --game, --option and --seed")
    elif save and os.path.exists(save) and os.path.exists(resume) and save.samefile(resume):
        solo = (own_file := MatchFile(save)).read()
    else:
        solo = SoloMatch.read(resume)
    match, rules = solo.match, solo.match.rules
    if match.is_over:
        raise hl.HeartlessError(f"{resume}: that match is over")
    own = read_seat_flag(seat, rules) if seat else solo.seat
    solo = SoloMatch(match, own, level or solo.opponent.level, solo.undos, solo.labels)
    adviser = hl.Bot(seed=0, level="strong")

    saver = Saver(solo, own_file or save_as_new(solo, save))
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            draw(title(rules), "bold")
            say(_welcome(rules, own))
            MatchLoop(solo, adviser, saver.save_or_warn).run()
        except EOFError:
            pass
        finally:
            saver.save()
            _say_where(saver.file.path, match)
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
