"""`heartless play`: a match against bots, kept in a file with a record a deal."""

import os
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import heartless as hl
from heartless._solo import USUAL_LEVEL, MatchFile, SoloMatch
from heartless.cli import _flags
from heartless.cli._flags import flag, read_seat_flag
from heartless.cli._output import draw, print_json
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
        match = hl.Match(_flags.read_rules(game, options), seed)
        solo = SoloMatch(match, match.state)
    elif game or options or seed is not None:
        raise hl.HeartlessError("a resumed match has its own --game, --option and --seed")
    elif save and os.path.exists(save) and os.path.exists(resume) and save.samefile(resume):
        solo = (own_file := MatchFile(save)).read()
    else:
        solo = SoloMatch.read(resume)
    if solo.is_over:
        raise hl.HeartlessError(f"{resume}: that match is over")
    solo.arrange(read_seat_flag(seat, solo.rules) if seat else None, level or None)

    saver = Saver(solo, own_file or save_as_new(solo, save))
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            MatchLoop(solo, saver.save_or_warn).run()
        except EOFError:
            pass
        finally:
            saver.save()
            _say_where(saver.file.path, solo)
    if as_json:
        for record in solo.records():
            print_json(record)


def _say_where(path: Path, solo: SoloMatch) -> None:
    name = shlex.quote(str(path))
    if sys.platform == "win32" and name != str(path):
        name = f'"{path}"'  # The command prompt knows no other quotes.
    draw(f"\nThe match is saved in {path}")
    draw(f"  To review it:  heartless review {name}")
    if not solo.is_over:
        draw(f"  To go on:      heartless play --resume {name}")
