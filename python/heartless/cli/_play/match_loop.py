"""The loop of a match: the bots' moves, and the player's moves and commands."""

import re
import sys
from collections.abc import Callable

import heartless as hl
from heartless._advice import BID_WORDS
from heartless._render.blocks import Grid
from heartless._render.words import sentence
from heartless._solo import SoloMatch
from heartless.cli._output import draw_blocks, draw_report, printable, say
from heartless.formats import parse_cards

_HELP = [
    ["QS, 10h, sq", "a card, by rank and suit; the Joker is XH"],
    ["Enter", "the only legal card"],
    ["hint, h", "what the bot would do with what you know"],
    ["claim", "finish the deal, if you can take every trick or nothing is at stake"],
    ["undo, u", "take back your last move of this deal"],
    ["tricks, t", "the tricks so far"],
    ["score, s", "the score sheet"],
    ["quit", "save and stop, as Ctrl-C does"],
]


class MatchLoop:
    """`run` ends with the match, or with EOFError when the player leaves."""

    def __init__(self, solo: SoloMatch, save: Callable[[], None]) -> None:
        self._solo = solo
        self._save = save

    def run(self) -> None:
        solo = self._solo
        draw_report(solo.begin())
        while not solo.is_over:
            if solo.is_bots_turn:
                draw_report(solo.bots_step())
                continue
            self._save()
            draw_report(solo.turn())
            if solo.phase() == "over":
                self._choose_slam()
            else:
                self._take_turn()

    def _take_turn(self) -> None:
        """Ask until there is a legal answer."""
        solo = self._solo
        while True:
            answer = self._ask()
            command = answer.lower()
            try:
                if command in ("hint", "h"):
                    draw_report(solo.hint())
                    continue
                if command == "claim":
                    draw_report(solo.claim())
                elif command in ("undo", "u"):
                    solo.undo()
                else:
                    draw_report(solo.play(read_moves(answer, solo)))
                return
            except hl.HeartlessError as error:
                is_command = command in ("claim", "undo", "u")
                say(sentence(str(error)) if is_command else f"Try again: {error}.", "yellow")

    def _choose_slam(self) -> None:
        while (choice := self._ask().lower()) not in ("self", "others"):
            say("Try again: type self or others.", "yellow")
        draw_report(self._solo.choose_slam(choice))

    def _ask(self) -> str:
        """The first answer that is not one of the commands which serve at any time."""
        while True:
            answer = ask(self._solo.question())
            match answer.lower():
                case "quit" | "exit":
                    raise EOFError
                case "help" | "?":
                    draw_blocks(Grid(["Type", "For"], _HELP))
                case "tricks" | "t":
                    draw_report(self._solo.history())
                case "score" | "s":
                    draw_report(self._solo.scores())
                case _:
                    return answer


def ask(question: str) -> str:
    """One line, with single spaces. The end of input raises EOFError."""
    if sys.stdin is None:
        raise EOFError
    answer = input(printable(f"{question} > ", sys.stdout))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal has echoed the end of the line.
    return " ".join(answer.replace("\ufeff", "").split())


def read_moves(answer: str, solo: SoloMatch) -> list[hl.Card]:
    if solo.phase() == "bidding":
        if answer.lower() not in BID_WORDS:
            raise hl.HeartlessError("answer yes to bid capot, or no")
        return [hl.Card(BID_WORDS[answer.lower()])]
    if not answer and len(legal := solo.legal_moves()) == 1:
        return list(legal)
    # A hand holds no unknown small cards, so here an x can only be the Joker.
    return parse_cards(re.sub(r"(?<![iI])x", "X", answer))
