"""One exchange in a match: the person's move, the bots' replies, and what the person then sees."""

import hashlib
import json
from collections.abc import Sequence

from heartless._game.cards import Card
from heartless._game.rules import side_of
from heartless._game.state import State
from heartless._render.words import counted, listed, seat_title, title
from heartless._solo import SoloMatch
from heartless.analysis._table import picture_of, table_of
from heartless.board._answers import Record
from heartless.errors import IllegalMove


class Exchange:
    """Whatever it says is from the person's view alone."""

    def __init__(self, solo: SoloMatch) -> None:
        self.solo = solo
        self._pictures: list[Record] = []  # One for each thing that the person sees happen.
        solo.drop_unfinished_pass()
        self._play_on()

    def move(self, moves: Sequence[Card]) -> None:
        self._check_turn()
        if len(moves) != (owed := self.solo.moves_owed()):
            raise IllegalMove(f"name {counted(owed, 'card')}", code="wrong-pass-size")
        self.solo.check_moves(moves)
        self._push(moves)

    def claim(self) -> None:
        self._check_turn()
        self._push(self.solo.claimed_rest())
        # The cards of a claim are a formality, and would take long to watch.
        end = next(place for place, each in enumerate(self._pictures) if each["phase"] == "over")
        del self._pictures[:end]

    def undo(self) -> None:
        self._check_turn()
        self.solo.undo()

    def choose_slam(self, choice: str) -> None:
        if not self.solo.slam_choices():
            raise IllegalMove("you have no slam to choose for", code="no-slam-to-choose")
        self._score(choice)
        self._play_on()

    @property
    def turn(self) -> str:
        """Names the point that the match has come to, and is not given again after an undo.

        It is made of what the person sees, so that no hidden card can be worked out from it.
        """
        solo, match = self.solo, self.solo.match
        point = [len(match.scores), solo.undos, match.view(solo.seat).to_record()]
        return hashlib.sha256(json.dumps(point).encode()).hexdigest()[:16]

    def said(self) -> Record:
        solo, match = self.solo, self.solo.match
        view = match.view(solo.seat)
        if not self._pictures:
            self._see(match.state)
        return {
            "turn": self.turn,
            "view": view.to_record(),
            "moves": list(map(str, view.legal_moves())),
            "moves_owed": solo.moves_owed() if view.legal_moves() else 0,
            "slam_choices": solo.slam_choices(),
            "scores": match.scores,
            "winners": match.winners,
            **standing_of(solo),
            "page": {
                "table": table_of(match.state) | {"seats": self._seats(), "bottom": solo.seat},
                "pictures": self._pictures,
                "prompt": self._prompt(),
                "can_undo": not match.state.is_over and solo.moves_to_undo() > 0,
                "sheet": solo.score_rows(),
                "sums": solo.sum_rows(),
            },
        }

    def _check_turn(self) -> None:
        if self.solo.match.is_over:
            raise IllegalMove("the match is over", code="match-over")
        if self.solo.match.state.is_over:
            raise IllegalMove("the deal is over: choose how to score it", code="deal-over")

    def _push(self, moves: Sequence[Card]) -> None:
        self._pictures.clear()
        for move in moves:
            self._make(move)
        self._play_on()

    def _play_on(self) -> None:
        """Until the person has a choice to make, or the match is over."""
        solo, match = self.solo, self.solo.match
        while not (match.is_over or match.state.turn == solo.seat or solo.slam_choices()):
            if match.state.is_over:
                self._score(solo.bots_slam_choice())
            else:
                self._make(solo.bots_move())

    def _make(self, move: Card) -> None:
        state = self.solo.match.state
        state.push(move)
        # A deal that is about to be scored is seen once it has been.
        if not state.is_over or self.solo.slam_choices():
            self._see(state)

    def _score(self, slam: str | None) -> None:
        match = self.solo.match
        match.score_deal(slam=slam)
        self._see(State._of(match._core.deals()[-1]), number=len(match.scores))
        if not match.is_over:
            self._see(match.state)

    def _see(self, state: State, number: int | None = None) -> None:
        match = self.solo.match
        number = number or len(match.scores) + (not match.is_over)
        if state.phase == "passing":  # Only the person's own turn is shown, and only once.
            if state.turn != self.solo.seat:
                return
            self._pictures[:] = [each for each in self._pictures if each["deal"] != number]
        self._pictures.append(picture_of(state, self.solo.seat) | {"deal": number})

    def _seats(self) -> list[Record]:
        rules, own = self.solo.match.rules, self.solo.seat
        names = dict.fromkeys(side_of(rules, own), "Partner") | {own: "You"}
        return [
            {"title": seat_title(rules, seat), "name": names.get(seat, "")}
            for seat in range(rules.players)
        ]

    def _prompt(self) -> str:
        solo, match = self.solo, self.solo.match
        if match.is_over:
            winners = [
                "you" if seat == solo.seat else seat_title(match.rules, seat)
                for seat in match.winners
            ]
            return f"The match is won by {listed(winners or ['nobody'])}"
        if match.state.phase == "passing":
            return solo.pass_in_words()
        return {
            "bidding": "Will you bid capot, to take every trick?",
            "play": "Your turn" if match.state.trick else "Your lead",
            "over": "You have shot the moon! Who pays?",
        }[match.state.phase]


def standing_of(solo: SoloMatch) -> Record:
    match = solo.match
    return {
        "title": title(match.rules),
        "seat": solo.seat,
        "level": solo.opponent.level,
        "totals": match.totals,
        "is_over": match.is_over,
    }
