"""Puzzles with every card on view, which the solver makes and referees."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from heartless import _core
from heartless._game.cards import Card, Cards, CardsLike, card_list, card_names
from heartless._game.checks import read_seed, whole_number
from heartless._game.rules import Rules, as_rules
from heartless._game.state import State
from heartless._render.blocks import as_html, as_plain_text, read_blocks
from heartless.errors import InvalidQuestion

_MOST_INDEX = 10**9


class SecondSolution(NamedTuple):
    """After that play from the puzzle's position, any of the cards reaches the goal."""

    after: tuple[Card, ...]
    cards: Cards


@dataclass(frozen=True)
class Attempt:
    """`status` is "open", "solved" or "failed". If failed, `state` is just after the wrong card."""

    state: State
    status: str
    refutation: tuple[Card, ...]
    text: str

    def to_dict(self) -> dict[str, Any]:
        """As `heartless puzzle --try CARDS --json` prints it."""
        return _as_dict(self) | {"refutation": card_names(self.refutation)}


@dataclass(frozen=True, repr=False)
class Puzzle:
    """The seat to play must reach `goal`, with any partner. It prints without its solution."""

    state: State
    goal: str
    task: str
    target: int | None  # The score, for that goal.
    grade: str
    steps: int  # The turns of `line` at which some card would fail.
    keys: Cards
    line: tuple[Card, ...]
    solution: str
    is_sound: bool
    flaws: tuple[str, ...]
    second_solutions: tuple[SecondSolution, ...]

    def answer(self, cards: CardsLike) -> Attempt:
        """Plays the side's cards from the start, and after each the defence's replies."""
        found: Any = _core.try_puzzle(self.state, self.goal, card_names(card_list(cards)))
        state = State.from_record(found["record"])
        return Attempt(state, found["status"], _in_order(found["refutation"]), found["text"])

    def to_dict(self) -> dict[str, Any]:
        """As `heartless puzzle --json` prints it."""
        others = [
            {"after": card_names(after), "cards": card_names(cards)}
            for after, cards in self.second_solutions
        ]
        cards = {"keys": card_names(self.keys), "line": card_names(self.line)}
        return _as_dict(self) | cards | {"flaws": list(self.flaws), "second_solutions": others}

    def __str__(self) -> str:
        return as_plain_text(read_blocks(self._report()))

    def __repr__(self) -> str:
        return f"<Puzzle of {self.state.rules.game}, {self.grade}: {self.task}>"

    def _repr_html_(self) -> str:
        return as_html(read_blocks(self._report()))

    def _report(self) -> list[dict[str, Any]]:
        task = {"kind": "paragraph", "text": self.task, "style": "bold"}
        return [*_core.position_report(self.state, f"{self.grade} puzzle"), task]


def puzzles(
    rules: Rules | str = "hearts",
    goal: str = "score",
    cards_each: int | None = None,
    seed: int | None = None,
    *,
    index: int = 0,
) -> Iterator[Puzzle]:
    """The sound puzzles of a seed without end, from number `index` on.

    The goal is "score", "duck", "moon" or "stop". A hand has 3 to 7 cards, short of a full one.
    """
    question = (as_rules(rules)._core, goal, cards_each, read_seed(seed))
    numbers = count(whole_number(index, "index", 0, _MOST_INDEX, InvalidQuestion))
    return (_puzzle_of(_core.random_puzzle(*question, number)) for number in numbers)


def check_puzzle(state: State, goal: str = "score") -> Puzzle:
    """A position of your own as a puzzle, with its `flaws` and `second_solutions`."""
    return _puzzle_of(_core.check_puzzle(state, goal))


def _puzzle_of(found: Any) -> Puzzle:
    others = found["second_solutions"]
    read: Any = {
        "state": State.from_record(found["record"]),
        "keys": Cards(found["keys"]),
        "line": _in_order(found["line"]),
        "flaws": tuple(found["flaws"]),
        "second_solutions": tuple(
            SecondSolution(_in_order(each["after"]), Cards(each["cards"])) for each in others
        ),
    }
    return Puzzle(**{key: value for key, value in found.items() if key != "record"} | read)


def _as_dict(found: Puzzle | Attempt) -> dict[str, Any]:
    rest = {key: value for key, value in vars(found).items() if key != "state"}
    return {"record": found.state.to_record()} | rest


def _in_order(names: str) -> tuple[Card, ...]:
    return tuple(map(Card, names.split()))
