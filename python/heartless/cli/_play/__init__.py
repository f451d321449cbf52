"""`heartless play`: a match against bots, kept in a file with a record a deal."""

import os
import shlex
import sys
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path
from typing import Annotated

import heartless as hl
from heartless._game.match import is_being_played
from heartless._solo import USUAL_LEVEL, MatchFile, SoloMatch
from heartless.cli import _flags
from heartless.cli._flags import flag, read_seat_flag
from heartless.cli._input import Deals, Defaults
from heartless.cli._output import draw, draw_report, print_json
from heartless.cli._play.match_loop import MatchLoop
from heartless.cli._play.saving import Saver, save_as_new
from heartless.cli._progress import progress_over


def play(
    deal: _flags.Deal = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    seat: Annotated[
        str | None, flag("--seat SEAT", "Your seat.  [default: S, or 0; in a DEAL, that to move]")
    ] = None,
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
    tutor: Annotated[bool, flag("--tutor", "Stop before a blunder, and say why.")] = False,
    auto: Annotated[bool, flag("--auto", "Let a forced card play itself.")] = False,
    as_json: _flags.Json = False,
) -> None:
    """Play a match against bots, from the first deal or from a position."""
    own_file = None
    if (leader or plays) and not deal:
        raise hl.HeartlessError("--leader and --plays go with a deal to start from")
    if resume is None and deal:
        solo = _from_position(
            deal, Defaults(game, _flags.read_options(options), leader, plays), seed
        )
    elif resume is None:
        match = hl.Match(_flags.read_rules(game, options), seed)
        solo = SoloMatch(match, match.state)
    elif deal or game or options or seed is not None:
        raise hl.HeartlessError("a resumed match has its own deals, --game, --option and --seed")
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
            MatchLoop(solo, saver.save_or_warn, tutor=tutor, auto=auto).run()
            saver.save()
            draw("\nYour match\n", "bold")
            draw_report(progress_over([solo.records()], threads=_flags.ALL_CORES)._report())
        except EOFError:
            pass
        finally:
            saver.save()
            _say_where(saver.file.path, solo)
    if as_json:
        for record in solo.records():
            print_json(record)


def _from_position(deal: list[str], defaults: Defaults, seed: int | None) -> SoloMatch:
    deals = Deals(deal, defaults)
    positions = list(islice(deals, 2))
    deals.exit_if_failed()
    if len(positions) > 1 or is_being_played(positions[0].record, positions[0].state):
        raise hl.HeartlessError("a match starts from one deal: to go on with one, give --resume")
    state = positions[0].state
    solo = SoloMatch(hl.Match(seed=seed, position=state), state)
    solo.arrange(state.side[0] if state.side else state.turn, USUAL_LEVEL)
    solo.note_starting_position()
    return solo


def _say_where(path: Path, solo: SoloMatch) -> None:
    name = shlex.quote(str(path))
    if sys.platform == "win32" and name != str(path):
        name = f'"{path}"'  # The command prompt knows no other quotes.
    draw(f"\nThe match is saved in {path}")
    draw(f"  To review it:  heartless review {name}")
    if not solo.is_over:
        draw(f"  To go on:      heartless play --resume {name}")
