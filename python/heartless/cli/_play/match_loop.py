"""The loop of a match: the bots' moves, and the player's moves and commands."""

import re
import sys
from collections.abc import Callable

import heartless as hl
from heartless._bot import BID_WORDS
from heartless._game import SLAM_CHOICES, rewound, side_of
from heartless._render.words import card_face, counted, seat_title
from heartless._solver import is_decided
from heartless.cli._output import draw_advice, draw_grid, printable, say
from heartless.cli._play.screen import Screen
from heartless.errors import BadClaim
from heartless.formats import parse_cards

_HINTS = 5
_SECONDS_TO_SEE_THE_END = 0.2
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

    def __init__(
        self,
        match: hl.Match,
        seat: int,
        opponent: hl.Bot,
        adviser: hl.Bot,
        save: Callable[[], None],
    ) -> None:
        self._match = match
        self._seat = seat
        self._opponent = opponent
        self._adviser = adviser
        self._save = save
        self._screen = Screen(match, seat)

    def run(self) -> None:
        while not self._match.is_over:
            self._screen.draw_deal_heading()
            self._play_deal()
            self._match.score_deal(slam=self._slam_choice())
            self._screen.draw_scores()
        self._screen.draw_result()

    def _play_deal(self) -> None:
        state = self._match.state
        if state.phase == "passing" and self._seat in state.waiting:
            self._undo()  # A pass is asked for whole, and a saved match may stop within one.
        while not state.is_over:
            if state.turn == self._seat:
                self._save()
                self._screen.draw_turn()
                self._offer_to_finish()
                moves = self._players_moves()
            else:
                moves = [self._opponent.choose(self._match.view())]
            for move in moves:
                phase = state.phase
                state.push(move)
                self._screen.draw_news(phase)

    def _offer_to_finish(self) -> None:
        """This looks at every hand, but tells only that no choice of the player's can matter."""
        state = self._match.state
        has_more = state.phase == "play" and len(state.hands[self._seat]) > 1
        if has_more and is_decided(state, _SECONDS_TO_SEE_THE_END):
            say("Nothing is left to play for: type claim to finish the deal.", "yellow")

    def _claim(self) -> list[hl.Card]:
        """The rest of the deal; nothing if the claim is refused."""
        state = self._match.state
        try:
            finished = hl.claim(state, self._seat)
        except BadClaim:  # Its defence would show the other hands.
            say("Your claim is not good: you may lose a trick, and that could matter.", "yellow")
        except hl.IllegalMove as error:
            say(f"{error}.", "yellow")
        else:
            say("Your claim is good.")
            return list(finished.plays[len(state.plays) :])
        return []

    def _players_moves(self) -> list[hl.Card]:
        """Ask until there is a legal answer. After an undo there are no moves."""
        state = self._match.state
        count = (
            sum(size for _, size in self._screen.owed_parcels()) if state.phase == "passing" else 1
        )
        while True:
            answer = self._ask(self._screen.question())
            if answer.lower() in ("hint", "h"):
                view = self._match.view()
                draw_advice(view, self._adviser.advise(view)[:_HINTS])
            elif answer.lower() == "claim":
                if rest := self._claim():
                    return rest
            elif answer.lower() in ("undo", "u"):
                if self._undo():
                    return []
                say("You have made no move in this deal.", "yellow")
            else:
                try:
                    return read_moves(answer, state, count)
                except hl.HeartlessError as error:
                    say(f"Try again: {error}.", "yellow")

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

    def _undo(self) -> bool:
        """Go back to the player's last choice: over forced cards, and to the start of a pass."""
        state = self._match.state
        choices = [
            (depth, before.phase)
            for depth, (before, _) in enumerate(rewound(state), 1)
            if before.turn == self._seat and len(before.legal_moves()) > 1
        ]
        if not choices:
            return False
        last_depth, last_phase = choices[0]
        for _ in range(choices[-1][0] if last_phase == "passing" else last_depth):
            state.pop()
        return True

    def _slam_choice(self) -> str | None:
        chooser = self._match.slam_chooser
        if chooser is None:
            return None
        is_pooled = self._match.rules.partners == "pooled"
        if self._seat not in (side_of(self._match.rules, chooser) if is_pooled else [chooser]):
            choice = self._opponent.choose_slam(self._match)
            effect = (
                "adds it to the others' scores" if choice == "others" else "takes it off its own"
            )
            say(
                f"{seat_title(self._match.rules, chooser)} has shot the moon, and {effect}.",
                "yellow",
            )
            return choice
        totals = {choice: self._match._totals_after(choice) for choice in SLAM_CHOICES}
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


def read_moves(answer: str, state: hl.State, count: int) -> list[hl.Card]:
    """The `count` moves that `answer` names. If they cannot be made, the error says why."""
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
    assert state.turn is not None
    trial = state.copy()
    for number, card in enumerate(cards):
        # The engine's own reason could tell where a card is, such as in another seat's pass.
        if card not in state.hands[state.turn]:
            raise hl.HeartlessError(f"you do not hold {card_face(card)}")
        if card in cards[:number]:
            raise hl.HeartlessError(f"{card_face(card)} is named twice")
        trial.push(card)
    return cards
