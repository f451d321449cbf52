"""A played deal, cut into the decisions that were made in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple

import heartless as hl
from heartless.cli._history import rewound

# A card, a bid, or a whole pass: each receiver's cards in turn, and those in order of index.
Choice = tuple[hl.Card, ...]


class Parcel(NamedTuple):
    receiver: int
    size: int


@dataclass(frozen=True, eq=False)
class Decision:
    before: hl.State
    seat: int
    played: Choice
    parcels: tuple[Parcel, ...] = ()

    @property
    def trick(self) -> int | None:
        """The trick's number, from 1; None before the play."""
        return len(self.before.tricks) + 1 if self.before.phase == "play" else None

    @property
    def stage(self) -> str:
        return f"trick {self.trick}" if self.trick else f"the {self.before.phase}"

    @property
    def is_forced(self) -> bool:
        return len(self.before.legal_moves()) == 1

    def as_choice(self, cards: Iterable[hl.Card]) -> Choice:
        """The same cards for one receiver are the same pass, in whatever order they are named."""
        if not self.parcels:
            return tuple(cards)
        return tuple(card for _, parcel in self.shared_out(cards) for card in sorted(parcel))

    def shared_out(self, cards: Iterable[hl.Card]) -> list[tuple[int, Choice]]:
        """Each receiver of a pass, and its cards."""
        left = iter(cards)
        return [(receiver, tuple(islice(left, size))) for receiver, size in self.parcels]

    def choices(self) -> Iterator[Choice]:
        sizes = [parcel.size for parcel in self.parcels] or [1]
        return _selections(self.before.legal_moves(), sizes)


def decisions_of(state: hl.State) -> list[Decision]:
    """In the order made. There are none until the passing and the bidding are done."""
    if state.phase in ("passing", "bidding"):
        return []
    record = state.to_record()
    givers = [entry["from"] for entry in record.get("passes", [])]
    # A record may list one seat's parcels apart, but they are one decision.
    passes = sorted(record.get("passes", []), key=lambda entry: givers.index(entry["from"]))
    made = []
    for before, move in reversed(list(rewound(hl.State.from_record(record | {"passes": passes})))):
        assert before.turn is not None
        made.append(Decision(before, before.turn, (move,)))

    whole_passes: dict[int, Decision] = {}
    for decision in made:
        if decision.before.phase == "passing" and decision.seat not in whole_passes:
            own = [(e["to"], hl.Cards(e["cards"])) for e in passes if e["from"] == decision.seat]
            played = tuple(card for _, cards in own for card in cards)
            parcels = tuple(Parcel(receiver, len(cards)) for receiver, cards in own)
            whole_passes[decision.seat] = Decision(decision.before, decision.seat, played, parcels)
    return [*whole_passes.values(), *(each for each in made if each.before.phase != "passing")]


def _selections(cards: hl.Cards, sizes: Sequence[int]) -> Iterator[Choice]:
    if not sizes:
        yield ()
        return
    for first in combinations(cards, sizes[0]):
        for rest in _selections(cards - first, sizes[1:]):
            yield first + rest
