"""What the player is shown. Every look at the true deal is here, and keeps to what a seat sees."""

from collections.abc import Sequence
from typing import Any

import heartless as hl
from heartless._render.words import card_names, cards_by_seat, counted, holdings, listed, seat_name
from heartless.cli._output import draw, draw_table, say
from heartless.cli._tricks import draw_tricks


class Scene:
    def __init__(self, match: hl.Match, seat: int) -> None:
        self._match = match
        self._seat = seat

    def question(self) -> str:
        state = self._match.state
        if state.phase == "bidding":
            return "Bid capot, to take every trick? (yes or no)"
        if state.phase == "passing":
            parts = [
                f"{counted(size, 'card')} to {self._name(to)}" for to, size in self.owed_parcels()
            ]
            return f"Pass {', then '.join(parts)}"
        legal, verb = state.legal_moves(), "Play" if state.trick else "Lead"
        if len(legal) == 1:
            return f"{verb} {card_names(state, legal)} (Enter)"
        is_free = legal == state.hands[self._seat]
        return f"{verb} any card" if is_free else f"{verb} one of {card_names(state, legal)}"

    def owed_parcels(self) -> list[tuple[int, int]]:
        """Each receiver of the player's pass, and how many cards it gets."""
        trial = self._match.state.copy()
        while trial.phase == "passing":
            trial.push(trial.legal_moves()[0])
        own = [entry for entry in trial.to_record()["passes"] if entry["from"] == self._seat]
        return [(entry["to"], len(hl.Cards(entry["cards"]))) for entry in own]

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
                say(f"Table:   {cards_by_seat(state, state.leader, state.trick, self._seat)}")
        draw(f"Hand:    {holdings(state.rules, state.hands[self._seat])}")

    def draw_news(self, phase_before: str) -> None:
        """What the last move, made in `phase_before`, has brought to light."""
        state = self._match.state
        if phase_before == "passing" != state.phase:
            for entry in self._passes_received():
                cards = card_names(state, hl.Cards(entry["cards"]))
                say(f"{seat_name(state, entry['from'])} passes you {cards}.")
        elif phase_before == "bidding" != state.phase and state.capot is not None:
            say(f"Capot is bid by {self._name(state.capot)}.", "yellow")
        elif phase_before == "play" and not state.trick:
            leader, trick, winner = state.tricks[-1]
            say(f"{cards_by_seat(state, leader, trick, self._seat)}: won by {self._name(winner)}.")
            if len(state.tricks) == (1 if state.rules.widow == "first" else state.rules.hand_size):
                self._draw_widow(winner)

    def draw_history(self) -> None:
        state = self._match.state
        for entry in state.to_record().get("passes", []):
            if entry["from"] == self._seat and entry["cards"]:
                cards = card_names(state, hl.Cards(entry["cards"]))
                say(f"You passed {cards} to {self._name(entry['to'])}.")
        if state.capot is not None:
            say(f"Capot is bid by {self._name(state.capot)}.")
        if state.tricks:
            draw_tricks(state)
        else:
            say("No trick has been played yet.")

    def draw_scores(self) -> None:
        match = self._match
        rows = [[str(number), *map(str, deal)] for number, deal in enumerate(match.scores, 1)]
        names = [self._name(seat).capitalize() for seat in range(match.rules.players)]
        total = ["Total", *map(str, match.totals)]
        draw()
        draw_table(["Deal", *names], [*rows, total], [*[""] * len(rows), "bold"])

    def draw_result(self) -> None:
        won = self._seat in self._match.winners
        winners = listed([self._name(seat) for seat in self._match.winners] or ["nobody"])
        draw()
        say(f"The match is won by {winners}.", "bold green" if won else "bold")

    def _name(self, seat: int) -> str:
        return "you" if seat == self._seat else seat_name(self._match, seat)

    def _points(self) -> str:
        state = self._match.state
        points: Sequence[int | str] = state.scores
        if state.rules.widow == "first" and state.tricks and state.tricks[0].winner != self._seat:
            # The taker's true score would give away what the widow held.
            taker = state.tricks[0].winner
            hidden = sum(state.rules.values.get(card, 0) for card in self._widow())
            points = [
                f"{n - hidden} + widow" if s == taker else n for s, n in enumerate(state.scores)
            ]
        return ", ".join(f"{self._name(s).capitalize()} {n}" for s, n in enumerate(points) if n)

    def _draw_widow(self, taker: int) -> None:
        state = self._match.state
        if widow := self._widow():
            cards = (
                card_names(state, widow) if taker == self._seat or state.is_over else "face down"
            )
            say(f"The widow goes to {self._name(taker)}: {cards}.")

    def _widow(self) -> hl.Cards:
        return hl.Cards(self._match.state.to_record().get("widow", ""))

    def _passes_received(self) -> list[dict[str, Any]]:
        return [
            each for each in self._match.state.to_record()["passes"] if each["to"] == self._seat
        ]
