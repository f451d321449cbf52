"""What the player is shown. Every look at the true deal is here, and keeps to what a seat sees."""

import heartless as hl
from heartless._render.diagram import trick_grid
from heartless._render.words import (
    card_faces,
    cards_by_seat,
    hand_line,
    listed,
    seat_title,
)
from heartless._solo import SoloMatch
from heartless.cli._output import draw, draw_blocks, draw_grid, say


class Screen:
    def __init__(self, solo: SoloMatch) -> None:
        self._solo = solo
        self._match = solo.match
        self._seat = solo.seat

    def question(self) -> str:
        state = self._match.state
        if state.phase == "bidding":
            return "Bid capot, to take every trick? (yes or no)"
        if state.phase == "passing":
            return self._solo.pass_in_words()
        legal, verb = state.legal_moves(), "Play" if state.trick else "Lead"
        if len(legal) == 1:
            return f"{verb} {card_faces(state.rules, legal)} (Enter)"
        is_free = legal == state.hands[self._seat]
        return f"{verb} any card" if is_free else f"{verb} one of {card_faces(state.rules, legal)}"

    def draw_deal_heading(self) -> None:
        dealer = self._name(self._match.state.dealer)
        draw(f"\n=== Deal {len(self._match.scores) + 1}, dealt by {dealer} ===", "bold")

    def draw_turn(self) -> None:
        state = self._match.state
        draw()
        if state.leader is not None:
            draw(f"Trick {len(state.tricks) + 1} of {state.rules.hand_size}", "bold")
            if points := self._points():
                say(f"Points:  {points}")
            if state.trick:
                say(f"Table:   {cards_by_seat(state.rules, state.leader, state.trick, self._seat)}")
        draw(f"Hand:    {hand_line(state.rules, state.hands[self._seat])}")

    def draw_news(self, phase_before: str) -> None:
        """What the last move, made in `phase_before`, has brought to light."""
        state = self._match.state
        if phase_before == "passing" != state.phase:
            for giver, receiver, cards in state.passes:
                if receiver == self._seat:
                    name = seat_title(state.rules, giver)
                    say(f"{name} passes you {card_faces(state.rules, cards)}.")
        elif phase_before == "bidding" != state.phase and state.capot is not None:
            say(f"Capot is bid by {self._name(state.capot)}.", "yellow")
        elif phase_before == "play" and not state.trick:
            leader, trick, winner = state.tricks[-1]
            played = cards_by_seat(state.rules, leader, trick, self._seat)
            say(f"{played}: won by {self._name(winner)}.")
            if len(state.tricks) == (1 if state.rules.widow == "first" else state.rules.hand_size):
                self._draw_widow(winner)

    def draw_history(self) -> None:
        state = self._match.state
        for giver, receiver, cards in state.passes:
            if giver == self._seat:
                say(f"You passed {card_faces(state.rules, cards)} to {self._name(receiver)}.")
        if state.capot is not None:
            say(f"Capot is bid by {self._name(state.capot)}.")
        if state.tricks:
            draw_blocks(trick_grid(state))
        else:
            say("No trick has been played yet.")

    def draw_scores(self) -> None:
        names = [self._name(seat).capitalize() for seat in range(self._match.rules.players)]
        rows, sums = (
            [[name, *(str(n) if n or name != "Reset" else "" for n in row)] for name, row in part]
            for part in (self._solo.score_rows(), self._solo.sum_rows())
        )
        draw()
        draw_grid(["Deal", *names], rows + sums, [""] * len(rows) + ["bold"] * len(sums))

    def draw_result(self) -> None:
        won = self._seat in self._match.winners
        winners = listed([self._name(seat) for seat in self._match.winners] or ["nobody"])
        draw()
        say(f"The match is won by {winners}.", "bold green" if won else "bold")

    def _name(self, seat: int) -> str:
        return "you" if seat == self._seat else seat_title(self._match.rules, seat)

    def _points(self) -> str:
        view = self._match.view(self._seat)
        points: list[int | str] = [*view.scores]
        if (
            view.rules.widow == "first"
            and view.tricks
            and (taker := view.tricks[0].winner) != self._seat
        ):
            points[taker] = f"{points[taker]} + widow"
        return ", ".join(f"{self._name(s).capitalize()} {n}" for s, n in enumerate(points) if n)

    def _draw_widow(self, taker: int) -> None:
        state = self._match.state
        if widow := hl.Cards(state.to_record().get("widow", "")):
            cards = (
                card_faces(state.rules, widow)
                if taker == self._seat or state.is_over
                else "face down"
            )
            say(f"The widow goes to {self._name(taker)}: {cards}.")
