"""The loop of a match: the bots' moves, and the player's moves and commands."""

import re
import sys
from collections.abc import Callable

import heartless as hl
from heartless._advice import BID_WORDS
from heartless._render.words import counted, seat_title, sentence
from heartless._solo import SoloMatch
from heartless.cli._output import draw_advice, draw_grid, printable, say
from heartless.cli._play.screen import Screen
from heartless.formats import parse_cards

_HINTS = 5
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

    def __init__(self, solo: SoloMatch, adviser: hl.Bot, save: Callable[[], None]) -> None:
        self._solo = solo
        self._match = solo.match
        self._adviser = adviser
        self._save = save
        self._screen = Screen(solo)

    def run(self) -> None:
        while not self._match.is_over:
            self._screen.draw_deal_heading()
            self._play_deal()
            self._match.score_deal(slam=self._slam_choice())
            self._screen.draw_scores()
        self._screen.draw_result()

    def _play_deal(self) -> None:
        state = self._match.state
        self._solo.drop_unfinished_pass()
        while not state.is_over:
            if state.turn == self._solo.seat:
                self._save()
                self._screen.draw_turn()
                if self._solo.is_decided():
                    say("Nothing is left to play for: type claim to finish the deal.", "yellow")
                moves = self._players_moves()
            else:
                moves = [self._solo.bots_move()]
            for move in moves:
                phase = state.phase
                state.push(move)
                self._screen.draw_news(phase)

    def _players_moves(self) -> list[hl.Card]:
        """Ask until there is a legal answer. After an undo there are no moves."""
        while True:
            answer = self._ask(self._screen.question())
            command = answer.lower()
            try:
                if command in ("hint", "h"):
                    view = self._match.view()
                    draw_advice(view, self._adviser.advise(view)[:_HINTS])
                elif command == "claim":
                    rest = self._solo.claimed_rest()
                    say("Your claim is good.")
                    return rest
                elif command in ("undo", "u"):
                    self._solo.undo()
                    return []
                else:
                    return read_moves(answer, self._solo)
            except hl.HeartlessError as error:
                is_command = command in ("claim", "undo", "u")
                say(sentence(str(error)) if is_command else f"Try again: {error}.", "yellow")

    def _ask(self, question: str) -> str:
        """The first answer that is not one of the commands which serve at any time."""
        while True:
            answer = ask(question)
            match answer.lower():
                case "quit" | "exit":
                    raise EOFError
                case "help" | "?":
                    draw_grid(["Type", "For"], _HELP)
                case "tricks" | "t":
                    self._screen.draw_history()
                case "score" | "s":
                    self._screen.draw_scores()
                case _:
                    return answer

    def _slam_choice(self) -> str | None:
        chooser = self._match.slam_chooser
        if chooser is None:
            return None
        if not (totals := self._solo.slam_choices()):
            choice = self._solo.bots_slam_choice()
            effect = (
                "adds it to the others' scores" if choice == "others" else "takes it off its own"
            )
            say(
                f"{seat_title(self._match.rules, chooser)} has shot the moon, and {effect}.",
                "yellow",
            )
            return choice
        self._save()
        say("You have shot the moon! Take it off your own score, or add it to the others'?", "bold")
        names = [seat_title(self._match.rules, seat) for seat in range(self._match.rules.players)]
        draw_grid(["Totals after", *names], [[c, *map(str, after)] for c, after in totals.items()])
        while (choice := self._ask("self or others").lower()) not in totals:
            say("Try again: type self or others.", "yellow")
        return choice


def ask(question: str) -> str:
    """One line, with single spaces. The end of input raises EOFError."""
    if sys.stdin is None:
        raise EOFError
    answer = input(printable(f"{question} > ", sys.stdout))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal has echoed the end of the line.
    return " ".join(answer.replace("\ufeff", "").split())


def read_moves(answer: str, solo: SoloMatch) -> list[hl.Card]:
    """The moves that `answer` names. If they cannot be made, the error says why."""
    state, count = solo.match.state, solo.moves_owed()
    legal = state.legal_moves()
    if state.phase == "bidding":
        if answer.lower() not in BID_WORDS:
            raise hl.HeartlessError("answer yes to bid capot, or no")
        return [hl.Card(BID_WORDS[answer.lower()])]
    if not answer and len(legal) == 1:
        return list(legal)
    # A hand holds no unknown small cards, so here an x can only be the Joker.
    cards = parse_cards(re.sub(r"(?<![iI])x", "X", answer))
    if len(cards) != count:
        example = " ".join(str(card) for card in legal[:count])
        raise hl.HeartlessError(f"name {counted(count, 'card')}, as in {example}")
    solo.check_moves(cards)
    return cards
