"""The loop of a match: the bots' moves, and the player's moves and commands."""

import copy
from collections.abc import Callable

import heartless as hl
from heartless._render.words import seat_name
from heartless.cli._advice import draw_advice
from heartless.cli._history import rewound
from heartless.cli._output import draw_table, say
from heartless.cli._play.answers import ask, read_moves
from heartless.cli._play.scene import Scene

_HINTS = 5
_HELP = [
    ["QS, 10h, sq", "a card, by rank and suit; the Joker is XH"],
    ["Enter", "the only legal card"],
    ["hint, h", "what the bot would do with what you know"],
    ["undo, u", "take back your last move of this deal"],
    ["tricks, t", "the tricks so far"],
    ["score, s", "the score sheet"],
    ["quit", "save and stop, as Ctrl-C does"],
]


class Sitting:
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
        self._scene = Scene(match, seat)

    def run(self) -> None:
        while not self._match.is_over:
            self._scene.draw_deal_heading()
            self._play_deal()
            self._match.score_deal(slam=self._slam_choice())
            self._scene.draw_scores()
        self._scene.draw_result()

    def _play_deal(self) -> None:
        state = self._match.state
        if state.phase == "passing" and state.turn == self._seat:
            self._undo()  # A pass is asked for whole, and a saved match may stop within one.
        while not state.is_over:
            if state.turn == self._seat:
                self._save()
                self._scene.draw_turn()
                moves = self._players_moves()
            else:
                moves = [self._opponent.choose(self._view())]
            for move in moves:
                phase = state.phase
                state.push(move)
                self._scene.draw_news(phase)

    def _view(self) -> hl.View:
        return self._match.state.view(totals=self._match.totals)

    def _players_moves(self) -> list[hl.Card]:
        """Ask until there is a legal answer. After an undo there are no moves."""
        state = self._match.state
        count = (
            sum(size for _, size in self._scene.owed_parcels()) if state.phase == "passing" else 1
        )
        while True:
            answer = self._ask(self._scene.question())
            if answer.lower() in ("hint", "h"):
                view = self._view()
                draw_advice(view, self._adviser.advise(view)[:_HINTS])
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
                    draw_table(["Type", "For"], _HELP)
                case "tricks" | "t":
                    self._scene.draw_history()
                case "score" | "s":
                    self._scene.draw_scores()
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
        totals = {choice: self._totals_after(choice) for choice in ("self", "others")}
        if chooser != self._seat:
            # Charging the others brings the end nearer, which suits only a seat that then leads.
            choice = "others" if totals["others"][chooser] == min(totals["others"]) else "self"
            effect = (
                "adds it to the others' scores" if choice == "others" else "takes it off its own"
            )
            say(f"{seat_name(self._match, chooser)} has made a slam, and {effect}.", "yellow")
            return choice
        self._save()
        say("You have made a slam! Take it off your own score, or add it to the others'?", "bold")
        names = [seat_name(self._match, seat) for seat in range(self._match.rules.players)]
        draw_table(["Totals after", *names], [[c, *map(str, after)] for c, after in totals.items()])
        while (choice := self._ask("self or others").lower()) not in totals:
            say("Try again: type self or others.", "yellow")
        return choice

    def _totals_after(self, slam: str) -> list[int]:
        trial = copy.copy(self._match)
        trial.score_deal(slam=slam)
        return trial.totals
