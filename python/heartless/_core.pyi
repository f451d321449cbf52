"""
The C++ core of heartless. Private: use the heartless package.
"""
from __future__ import annotations
import collections.abc
import enum
import heartless
import typing
__all__: list[str] = ['Breaking', 'CardSet', 'Direction', 'Opening', 'Options', 'Pass', 'Phase', 'Rules', 'Slam', 'Solver', 'State', 'WidowTrick', 'adopt_card_types', 'game_names', 'gifts_of', 'make_state', 'perft', 'random_deal', 'solve_selfish']
class CardSet:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __getitem__(self, key):
        """
        Return self[key].
        """
    def __int__(self):
        """
        int(self)
        """
    def __iter__(self):
        """
        Implement iter(self).
        """
    def __len__(self):
        """
        Return len(self).
        """
class Opening(enum.Enum):
    any_club: typing.ClassVar[Opening]
    eldest: typing.ClassVar[Opening]
    lowest_club: typing.ClassVar[Opening]
    @classmethod
    def __new__(cls, value):
        ...
class Breaking(enum.Enum):
    hearts: typing.ClassVar[Breaking]
    hearts_or_queen: typing.ClassVar[Breaking]
    none: typing.ClassVar[Breaking]
    @classmethod
    def __new__(cls, value):
        ...
class Slam(enum.Enum):
    none: typing.ClassVar[Slam]
    others: typing.ClassVar[Slam]
    self: typing.ClassVar[Slam]
    @classmethod
    def __new__(cls, value):
        ...
class WidowTrick(enum.Enum):
    first: typing.ClassVar[WidowTrick]
    last: typing.ClassVar[WidowTrick]
    @classmethod
    def __new__(cls, value):
        ...
class Direction(enum.Enum):
    across: typing.ClassVar[Direction]
    each: typing.ClassVar[Direction]
    left: typing.ClassVar[Direction]
    none: typing.ClassVar[Direction]
    right: typing.ClassVar[Direction]
    @classmethod
    def __new__(cls, value):
        ...
class Pass:
    def __init__(self, direction: Direction, size: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    @property
    def direction(self) -> Direction:
        ...
    @property
    def size(self) -> int:
        ...
class Options:
    ace_high: bool | None
    breaking: Breaking | None
    capot_bids: bool | None
    count_after_capot: bool | None
    first_trick_penalties: bool | None
    grand_slam: bool | None
    joker: bool | None
    opening: Opening | None
    queen_forced: bool | None
    slam: Slam | None
    widow: WidowTrick | None
    def __init__(self) -> None:
        ...
    @property
    def bonus_card(self) -> int | None:
        ...
    @bonus_card.setter
    def bonus_card(self, arg0: typing.SupportsInt | typing.SupportsIndex | None) -> None:
        ...
    @property
    def no_trick_bonus(self) -> int | None:
        ...
    @no_trick_bonus.setter
    def no_trick_bonus(self, arg0: typing.SupportsInt | typing.SupportsIndex | None) -> None:
        ...
    @property
    def passing(self) -> list[Pass] | None:
        ...
    @passing.setter
    def passing(self, arg0: collections.abc.Sequence[Pass] | None) -> None:
        ...
    @property
    def players(self) -> int | None:
        ...
    @players.setter
    def players(self, arg0: typing.SupportsInt | typing.SupportsIndex | None) -> None:
        ...
    @property
    def queen(self) -> int | None:
        ...
    @queen.setter
    def queen(self, arg0: typing.SupportsInt | typing.SupportsIndex | None) -> None:
        ...
    @property
    def target(self) -> int | None:
        ...
    @target.setter
    def target(self, arg0: typing.SupportsInt | typing.SupportsIndex | None) -> None:
        ...
    @property
    def values(self) -> dict[int, int]:
        ...
    @values.setter
    def values(self, arg0: collections.abc.Mapping[typing.SupportsInt | typing.SupportsIndex, typing.SupportsInt | typing.SupportsIndex]) -> None:
        ...
    @property
    def widow_size(self) -> int | None:
        ...
    @widow_size.setter
    def widow_size(self, arg0: typing.SupportsInt | typing.SupportsIndex | None) -> None:
        ...
class Rules:
    def __init__(self, game: str, options: Options) -> None:
        ...
    def checked_pass(self, step: Pass) -> Pass:
        ...
    def same_as(self, other: Rules) -> bool:
        ...
    @property
    def ace_high(self) -> bool:
        ...
    @property
    def bonus_card(self) -> int:
        ...
    @property
    def breaking(self) -> Breaking:
        ...
    @property
    def capot_bids(self) -> bool:
        ...
    @property
    def count_after_capot(self) -> bool:
        ...
    @property
    def first_trick_penalties(self) -> bool:
        ...
    @property
    def grand_slam(self) -> bool:
        ...
    @property
    def hand_size(self) -> int:
        ...
    @property
    def no_trick_bonus(self) -> int:
        ...
    @property
    def opening(self) -> Opening:
        ...
    @property
    def pack(self) -> int:
        ...
    @property
    def passing(self) -> list[Pass]:
        ...
    @property
    def players(self) -> int:
        ...
    @property
    def queen_forced(self) -> bool:
        ...
    @property
    def slam(self) -> Slam:
        ...
    @property
    def slam_choice(self) -> bool:
        ...
    @property
    def target(self) -> int:
        ...
    @property
    def target_loses(self) -> bool:
        ...
    @property
    def values(self) -> dict[int, int]:
        ...
    @property
    def widow(self) -> WidowTrick:
        ...
    @property
    def widow_size(self) -> int:
        ...
class Phase(enum.Enum):
    bidding: typing.ClassVar[Phase]
    over: typing.ClassVar[Phase]
    passing: typing.ClassVar[Phase]
    play: typing.ClassVar[Phase]
    @classmethod
    def __new__(cls, value):
        ...
class State:
    def __init__(self, source: State) -> None:
        ...
    def _bids(self) -> list[int]:
        ...
    def _broken(self) -> bool:
        ...
    def _capot(self) -> int | None:
        ...
    def _dealer(self) -> int:
        ...
    def _dealt_hands(self) -> list[int]:
        ...
    def _dealt_widow(self) -> int:
        ...
    def _ending(self) -> tuple[int, bool, list[int]] | None:
        ...
    def _gifts(self) -> list[tuple[int, int, int]]:
        ...
    def _hands(self) -> list[int]:
        ...
    def _has_bidding(self) -> bool:
        ...
    def _leader(self) -> int | None:
        ...
    def _passes(self) -> list[int]:
        ...
    def _phase(self) -> Phase:
        ...
    def _plays(self) -> list[int]:
        ...
    def _scores(self) -> list[int]:
        ...
    def _slam_maker(self) -> int | None:
        ...
    def _taken(self) -> list[int]:
        ...
    def _trick(self) -> list[int]:
        ...
    def _tricks(self) -> list[tuple[int, list[int], int]]:
        ...
    def _widow(self) -> int:
        ...
    def legal_moves(self) -> heartless.Cards:
        """
        The cards that the seat to move may pass or play, or its bids.
        """
    def pop(self) -> heartless.Card:
        """
        Take back the last move, and return it.
        """
    def push(self, move: str | typing.SupportsIndex) -> None:
        """
        Make a move. An illegal one raises IllegalMove and changes nothing.
        """
    @property
    def is_over(self) -> bool:
        """
        Whether every card is played.
        """
    @property
    def turn(self) -> int | None:
        """
        The seat to move; None once the deal is over.
        """
class Solver:
    def __init__(self, memory_mb: typing.SupportsInt | typing.SupportsIndex, threads: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    def can_avoid(self, state: State, seat: typing.SupportsInt | typing.SupportsIndex, cards: typing.SupportsInt | typing.SupportsIndex, seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> bool | None:
        ...
    def can_slam(self, state: State, seat: typing.SupportsInt | typing.SupportsIndex, seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> bool | None:
        ...
    def solve(self, state: State, side: typing.SupportsInt | typing.SupportsIndex, seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> tuple[int, int, list[int], int]:
        ...
    def solve_many(self, questions: collections.abc.Sequence[tuple[State, typing.SupportsInt | typing.SupportsIndex]], seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> tuple[list[int], list[int], list[int], list[int]]:
        ...
    def solve_moves(self, state: State, side: typing.SupportsInt | typing.SupportsIndex, seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> dict[int, tuple[int, int, list[int], int]]:
        ...
def adopt_card_types(cards: list, card_set: type, spellings: dict, reader: collections.abc.Callable) -> None:
    ...
def game_names() -> list[str]:
    ...
def gifts_of(rules: Rules, step: Pass, dealer: typing.SupportsInt | typing.SupportsIndex) -> list[tuple[int, int, int]]:
    ...
def make_state(rules: Rules, hands: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], widow: typing.SupportsInt | typing.SupportsIndex, dealer: typing.SupportsInt | typing.SupportsIndex, gifts: collections.abc.Sequence[tuple[typing.SupportsInt | typing.SupportsIndex, typing.SupportsInt | typing.SupportsIndex, typing.SupportsInt | typing.SupportsIndex]], bidding: bool, capot: typing.SupportsInt | typing.SupportsIndex | None = None, ending: tuple[typing.SupportsInt | typing.SupportsIndex, bool, collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]] | None = None) -> State:
    ...
def perft(state: State, depth: typing.SupportsInt | typing.SupportsIndex) -> int:
    ...
def random_deal(rules: Rules, seed: typing.SupportsInt | typing.SupportsIndex, index: typing.SupportsInt | typing.SupportsIndex) -> tuple[list[int], int]:
    ...
def solve_selfish(state: State, memory_mb: typing.SupportsInt | typing.SupportsIndex, seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> list[int] | None:
    ...
