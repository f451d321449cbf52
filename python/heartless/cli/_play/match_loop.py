"""The loop of a match: the bots' moves, and the player's moves and commands."""

from collections.abc import Callable

import heartless as hl
from heartless._render.blocks import Grid
from heartless._render.words import sentence
from heartless._solo import SoloMatch
from heartless.cli._asking import ask, typed_moves
from heartless.cli._output import draw_blocks, draw_report, say

_HELP = [
    ["QS, 10h, sq", "a card, by rank and suit; the Joker is XH"],
    ["Enter", "the only legal card"],
    ["hint, h", "what the bot would do with what you know"],
    ["claim", "finish the deal, if you can take every trick or nothing is at stake"],
    ["finish", "let a bot play out your hand"],
    ["tutor", "stop before a blunder, or no longer"],
    ["auto", "let a forced card play itself, or no longer"],
    ["undo, u", "take back your last move of this deal"],
    ["tricks, t", "the tricks so far"],
    ["score, s", "the score sheet"],
    ["quit", "save and stop, as Ctrl-C does"],
]


class MatchLoop:
    """`run` ends with the match, or with EOFError when the player leaves."""

    def __init__(
        self, solo: SoloMatch, save: Callable[[], None], *, tutor: bool, auto: bool
    ) -> None:
        self._solo = solo
        self._save = save
        self._is_on = {"tutor": tutor, "auto": auto}

    def run(self) -> None:
        solo = self._solo
        draw_report(solo.begin())
        while not solo.is_over:
            if solo.is_bots_turn:
                draw_report(solo.bots_step())
                continue
            if self._is_on["auto"] and solo.phase() == "play" and len(solo.legal_moves()) == 1:
                draw_report(solo.play(list(solo.legal_moves())))
                continue
            self._save()
            draw_report(solo.turn())
            if solo.phase() == "over":
                self._choose_slam()
            else:
                self._take_turn()

    def _take_turn(self) -> None:
        """Ask until there is a legal answer."""
        solo, warned_of = self._solo, list[hl.Cards]()
        while True:
            answer = self._ask()
            command = answer.lower()
            try:
                if command in ("hint", "h"):
                    draw_report(solo.hint())
                    continue
                if command == "claim":
                    draw_report(solo.claim())
                elif command == "finish":
                    draw_report(solo.finish())
                elif command in ("undo", "u"):
                    solo.undo()
                elif not self._play(answer, warned_of):
                    continue
                return
            except hl.HeartlessError as error:
                is_command = command in ("claim", "undo", "u")
                say(sentence(str(error)) if is_command else f"Try again: {error}.", "yellow")

    def _play(self, answer: str, warned_of: list[hl.Cards]) -> bool:
        """False if the tutor stops it, which it does once for each choice."""
        solo, legal = self._solo, self._solo.legal_moves()
        moves = list(legal) if not answer and len(legal) == 1 else typed_moves(answer, solo.phase())
        is_new = self._is_on["tutor"] and hl.Cards(set(moves)) not in warned_of
        if is_new and (warning := solo.warning(moves)):
            draw_report(warning)
            warned_of.append(hl.Cards(moves))
            return False
        draw_report(solo.play(moves))
        return True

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
                case "tutor" | "auto" as aid:
                    self._is_on[aid] = not self._is_on[aid]
                    say(f"{aid.capitalize()} is {'on' if self._is_on[aid] else 'off'}.")
                case _:
                    return answer
