"""`heartless review --retry`: each mistake is put again, with only what the seat knew."""

from __future__ import annotations

from typing import TYPE_CHECKING

import heartless as hl
from heartless import _core
from heartless.cli._asking import ask, typed_moves
from heartless.cli._output import draw_report, say

if TYPE_CHECKING:
    from heartless.analysis import Decision, Review


def retry_mistakes(review: Review) -> None:
    """Raises EOFError when the player leaves."""
    mistakes = review.mistakes
    right = sum(map(_is_right_at_once, mistakes))
    told = f"{right} of {len(mistakes)} right at the first try" if mistakes else "no clear mistake"
    say(f"{review.label or 'This deal'}: {told}.", "bold")


def _is_right_at_once(mistake: Decision) -> bool:
    draw_report(_core.retry_report(mistake))
    tries = 0
    question = "Your choice, Enter to be shown, or quit"
    while (answer := ask(question)).lower() not in ("quit", "exit"):
        try:
            moves = typed_moves(answer, mistake.state.phase) if answer else list(mistake.best)
            is_right, text = _core.second_try(mistake, moves)
        except hl.HeartlessError as error:
            say(f"Try again: {error}.", "yellow")
            continue
        say(text if answer else text.removeprefix("Yes: ").replace("nothing", "Nothing", 1))
        tries += 1
        if is_right:
            return tries == 1 and bool(answer)
    raise EOFError
