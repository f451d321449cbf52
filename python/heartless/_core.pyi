"""
The C++ core of heartless. Private: use the heartless package.
"""
from __future__ import annotations
import collections.abc
import heartless
import numpy
import numpy.typing
import typing
__all__: list[str] = ['Advice', 'BYTES_PER_ROW', 'Batch', 'Bot', 'CARD_FLAGS', 'CardSet', 'Conditions', 'DATED_LABELS', 'DEFAULT_MEMORY_MB', 'Dealing', 'Engine', 'KEYS', 'MOST_CALL_SAMPLES', 'MOST_CALL_SECONDS', 'MOST_CHOICES', 'MOST_DEALS_READ', 'MOST_OWN_DEALS', 'MOST_PASSES', 'MOST_THREADS', 'Match', 'MatchFollower', 'MatchStanding', 'RECORD_VERSION', 'Rules', 'SHUFFLE_BYTES', 'Sampler', 'Schedule', 'Simulation', 'SoloMatch', 'Solver', 'State', 'StopFlag', 'USUAL_LEVEL', 'View', 'accuracy', 'adopt_card_types', 'advice_record', 'advice_report', 'answer_job', 'arena', 'arena_report', 'bits_of', 'bots_moves', 'bounded_mean', 'bounds_text', 'can_claim', 'card_faces', 'check_label', 'check_on_turn', 'check_progress', 'check_puzzle', 'check_turn_label', 'claimed', 'close_match', 'could_be_played', 'counted', 'deal_around', 'dealt_state', 'describes_deal', 'diagram', 'difference', 'dotted', 'dotted_in_order', 'estimate_of_share', 'explain_pass', 'explain_selfish_play', 'forecast', 'forecast_answer', 'game_named', 'game_names', 'games_report', 'grade', 'harmless', 'hint', 'information_facts', 'information_flags', 'information_parts', 'is_being_played', 'is_decided', 'is_forced', 'is_log_of_one_seat', 'is_mistake', 'is_slip_for', 'is_too_close', 'is_whole_deal', 'job_names', 'judge', 'kernel_names', 'known_name', 'least_review_samples', 'level_names', 'lineup_of', 'match_report', 'mean_text', 'means', 'meant_key', 'missing_hand', 'name_key', 'option_help', 'option_named', 'option_names', 'options_report', 'own_deal', 'pass_answer', 'perft', 'picture', 'picture_of', 'playouts', 'policy_chances', 'position_report', 'progress', 'random_puzzle', 'random_state', 'read_deal_count', 'read_memory_mb', 'read_question', 'read_seat', 'read_side', 'read_threads', 'read_time_limit', 'record_of_draft', 'remembered_cards', 'resampled_history', 'resumed_match', 'retry_report', 'review', 'review_dict', 'review_page', 'review_report', 'rules_of_record', 'scores_in_brief', 'seat_name', 'seat_number', 'second_try', 'selfish_answer', 'simulation_picture', 'simulation_report', 'state_by_conditions', 'state_from_record', 'study_report', 'study_title', 'summarize', 'summary_dict', 'summary_report', 'trick_number', 'try_puzzle', 'use_kernels', 'usual_seat', 'value_answer', 'view_as_told', 'view_from_keys', 'view_from_record', 'view_of_draft', 'view_of_hand', 'view_of_log', 'with_fixed', 'work_through']
class CardSet:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __and__(self, value):
        """
        Return self&value.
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
    def __or__(self, value):
        """
        Return self|value.
        """
    def __rand__(self, value):
        """
        Return value&self.
        """
    def __ror__(self, value):
        """
        Return value|self.
        """
    def __rsub__(self, value):
        """
        Return value-self.
        """
    def __rxor__(self, value):
        """
        Return value^self.
        """
    def __sub__(self, value):
        """
        Return self-value.
        """
    def __xor__(self, value):
        """
        Return self^value.
        """
class Rules:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, game: typing.Any, options: typing.Any) -> None:
        ...
    def options(self) -> typing.Any:
        ...
    def pass_name(self, passing: typing.Any) -> str | None:
        ...
    def read_with(self, game: typing.Any, changes: typing.Any) -> Rules:
        ...
    def same_as(self, other: Rules) -> bool:
        ...
    def score_bounds(self, side: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]) -> tuple[int, int]:
        ...
    def settings(self) -> typing.Any:
        ...
    def tricks_count(self) -> bool:
        ...
    @property
    def game(self) -> str:
        ...
    @property
    def hand_size(self) -> int:
        ...
    @property
    def pack(self) -> heartless.Cards:
        ...
    @property
    def players(self) -> int:
        ...
class Conditions:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, rules: Rules, given: typing.Any, cards_each: typing.Any) -> None:
        ...
    def given(self) -> typing.Any:
        ...
    def probability(self) -> float:
        ...
class State:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, source: State) -> None:
        ...
    def _core_rules(self) -> Rules:
        ...
    def _moves(self) -> tuple[heartless.Card, ...]:
        ...
    def _pass_cards(self, seat: typing.SupportsInt | typing.SupportsIndex, cards: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]) -> None:
        ...
    def _passes(self) -> list[tuple[int, int, tuple[heartless.Card, ...], int]]:
        ...
    def _passing(self) -> str | None:
        ...
    def _same_as(self, other: State) -> bool:
        ...
    def _to_record(self) -> typing.Any:
        ...
    def _tricks(self) -> list[tuple[int, tuple[heartless.Card, ...], int]]:
        ...
    def _with_rules(self, rules: Rules) -> State:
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
    def broken(self) -> bool:
        """
        Whether hearts may be led freely.
        """
    @property
    def capot(self) -> int | None:
        """
        The seat that has bid capot.
        """
    @property
    def dealer(self) -> int:
        ...
    @property
    def hands(self) -> tuple[heartless.Cards, ...]:
        """
        What each seat holds now. Passed cards arrive once every seat has chosen.
        """
    @property
    def is_ending(self) -> bool:
        """
        Whether the position was given without its history.
        """
    @property
    def is_over(self) -> bool:
        """
        Whether every card is played.
        """
    @property
    def leader(self) -> int | None:
        """
        The seat that led, or is to lead, the current trick; None outside the play.
        """
    @property
    def meta(self) -> typing.Any:
        """
        A copy of the record's `meta`, or None.
        """
    @property
    def phase(self) -> typing.Literal['passing', 'bidding', 'play', 'over']:
        ...
    @property
    def plays(self) -> tuple[heartless.Card, ...]:
        """
        Every card played so far, in order.
        """
    @property
    def scores(self) -> list[int]:
        """
        The points taken so far; once the deal is over, its scores.
        """
    @property
    def side(self) -> list[int] | None:
        """
        The seats that the record names as its `side`, if it has one.
        """
    @property
    def slam_maker(self) -> int | None:
        """
        The seat that has taken every penalty card (shot the moon), under rules with slams.
        
        The lower seat stands for a pair of pooled partners.
        """
    @property
    def taken(self) -> tuple[heartless.Cards, ...]:
        """
        The cards that each seat has captured.
        """
    @property
    def trick(self) -> tuple[heartless.Card, ...]:
        """
        The cards of the unfinished trick, from the leader's on.
        """
    @property
    def turn(self) -> int | None:
        """
        The seat to move; None once the deal is over.
        """
    @property
    def waiting(self) -> list[int]:
        """
        The seats that have yet to pass, or to finish their pass.
        """
    @property
    def widow(self) -> heartless.Cards:
        """
        The widow while it lies on the table; after that, it is among the cards `taken`.
        """
class View:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    @typing.overload
    def __init__(self, source: View) -> None:
        ...
    @typing.overload
    def __init__(self, state: State, seat: typing.Any, totals: typing.Any) -> None:
        ...
    def _after(self, cards: str, leader: typing.Any) -> View:
        ...
    def _core_example(self) -> State:
        ...
    def _core_rules(self) -> Rules:
        ...
    def _earlier(self) -> list[list[tuple[int, tuple[heartless.Card, ...], int]]]:
        ...
    def _in_match(self, earlier: typing.Any, deals_left: typing.Any) -> View:
        ...
    def _observe(self, match: typing.Any) -> numpy.typing.NDArray[numpy.uint8]:
        ...
    def _same_as(self, other: View) -> bool:
        ...
    def _suspecting(self, given: typing.Any) -> View:
        ...
    def _to_record(self) -> typing.Any:
        ...
    def _tricks(self) -> list[tuple[int, tuple[heartless.Card, ...], int]]:
        ...
    def legal_moves(self) -> heartless.Cards:
        """
        The cards that the seat may pass or play, or its bids. Empty out of turn.
        """
    @property
    def broken(self) -> bool:
        """
        Whether hearts may be led freely.
        """
    @property
    def deals_left(self) -> int | None:
        """
        With this one, in a match of fixed length, if that is known.
        """
    @property
    def hand(self) -> heartless.Cards:
        """
        What the seat holds now.
        """
    @property
    def leader(self) -> int | None:
        """
        The seat that led, or is to lead, the current trick; None outside the play.
        """
    @property
    def passed(self) -> heartless.Cards:
        """
        The cards that the seat has passed, or has so far chosen to pass.
        """
    @property
    def phase(self) -> typing.Literal['passing', 'bidding', 'play', 'over']:
        ...
    @property
    def plays(self) -> tuple[heartless.Card, ...]:
        """
        Every card played so far, in order.
        """
    @property
    def received(self) -> heartless.Cards:
        """
        The cards passed to the seat. Empty until every seat has chosen.
        """
    @property
    def scores(self) -> list[int]:
        """
        As `State.scores`, but another seat's widow counts only once the deal is over.
        """
    @property
    def seat(self) -> int:
        ...
    @property
    def totals(self) -> tuple[int, ...] | None:
        """
        The match totals before this deal, if they were given.
        """
    @property
    def trick(self) -> tuple[heartless.Card, ...]:
        """
        The cards of the unfinished trick, from the leader's on.
        """
    @property
    def turn(self) -> int | None:
        """
        The seat to move. All pass at once: it is this seat while it owes a card, then None.
        """
    @property
    def unseen(self) -> heartless.Cards:
        """
        The cards in the other hands, and in a widow that the seat has not taken.
        """
class Sampler:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, view: View) -> None:
        ...
    def sample(self, seed: typing.SupportsInt | typing.SupportsIndex, index: typing.SupportsInt | typing.SupportsIndex) -> State:
        ...
class MatchStanding:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    @property
    def deals(self) -> int:
        ...
    @property
    def totals(self) -> list[int]:
        ...
class Match:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    @typing.overload
    def __init__(self, rules: Rules, seed: typing.SupportsInt | typing.SupportsIndex, deals: collections.abc.Sequence[State], totals: typing.Any, position: State | None) -> None:
        ...
    @typing.overload
    def __init__(self, source: Match) -> None:
        ...
    def _assign(self, source: Match) -> None:
        ...
    def _core_rules(self) -> Rules:
        ...
    def _core_state(self) -> State:
        ...
    def _deals(self) -> list[State]:
        ...
    def _score_deal(self, slam: typing.Any) -> list[int]:
        ...
    def _set_state(self, state: State) -> None:
        ...
    def _slam_chooser(self) -> int | None:
        ...
    def _to_records(self) -> list[typing.Any]:
        ...
    def _view(self, seat: typing.Any) -> View:
        ...
    @property
    def is_over(self) -> bool:
        ...
    @property
    def losers(self) -> list[int]:
        """
        The seats that did not win. Empty until the match is over.
        """
    @property
    def scores(self) -> list[list[int]]:
        """
        The scores of each deal that has been scored.
        """
    @property
    def seed(self) -> int:
        ...
    @property
    def totals(self) -> list[int]:
        ...
    @property
    def winners(self) -> list[int]:
        """
        Empty until the match is over. In a 32-card game, all that are short of the target.
        """
class MatchFollower:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self) -> None:
        ...
    def _follow(self, record: typing.Any) -> MatchStanding | None:
        ...
    def earlier(self) -> list[State]:
        ...
class SoloMatch:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, match: Match, last: State) -> None:
        ...
    def arrange(self, seat: typing.SupportsInt | typing.SupportsIndex | None, level: typing.Any) -> None:
        ...
    def begin(self) -> typing.Any:
        ...
    def bots_step(self) -> typing.Any:
        ...
    def choose_slam(self, choice: typing.Any) -> typing.Any:
        ...
    def claim(self) -> typing.Any:
        ...
    def finish(self) -> typing.Any:
        ...
    def hint(self) -> typing.Any:
        ...
    def history(self) -> typing.Any:
        ...
    def legal_moves(self) -> tuple[heartless.Card, ...]:
        ...
    def note_starting_position(self) -> None:
        ...
    def phase(self) -> typing.Literal['passing', 'bidding', 'play', 'over']:
        ...
    def play(self, moves: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]) -> typing.Any:
        ...
    def question(self) -> str:
        ...
    def scores(self) -> typing.Any:
        ...
    def strict_records(self) -> list[typing.Any]:
        ...
    def turn(self) -> typing.Any:
        ...
    def undo(self) -> None:
        ...
    def warning(self, moves: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]) -> typing.Any:
        ...
    @property
    def is_bots_turn(self) -> bool:
        ...
    @property
    def is_over(self) -> bool:
        ...
class Dealing:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, rules: Rules, dealer: typing.Any, passing: typing.Any, bidding: typing.Any, auto_reset: typing.Any = False, rotate_dealer: typing.Any = False, match: typing.Any = False, given: typing.Any = None) -> None:
        ...
    def options(self) -> typing.Any:
        ...
    @property
    def match(self) -> bool:
        ...
class Batch:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, rules: Rules, dealing: Dealing, seed: typing.SupportsInt | typing.SupportsIndex, size: typing.SupportsInt | typing.SupportsIndex = 0, counters: typing.Annotated[collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], "FixedSize(4)"] = [0, 0, 0, 0]) -> None:
        ...
    def append(self, state: State) -> None:
        ...
    def assign(self, rows: typing.Any, source: Batch) -> None:
        ...
    def begin_with(self, hands: typing.Any) -> None:
        ...
    def copy(self) -> Batch:
        ...
    def counters(self) -> typing.Annotated[list[int], "FixedSize(4)"]:
        ...
    def finished(self) -> numpy.typing.NDArray[numpy.bool]:
        ...
    def gather(self, rows: typing.Any) -> Batch:
        ...
    def hands(self) -> numpy.typing.NDArray[numpy.uint64]:
        ...
    def legal_bits(self, out: typing.Any) -> numpy.typing.NDArray[numpy.uint64]:
        ...
    def legal_mask(self, out: typing.Any) -> numpy.typing.NDArray[numpy.bool]:
        ...
    def load_rows(self, rows: bytes, size: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    def observation_layout(self) -> dict[str, slice]:
        ...
    def observation_width(self) -> int:
        ...
    def observe(self, seat: typing.Any, out: typing.Any) -> numpy.typing.NDArray[numpy.uint8]:
        ...
    def phases(self) -> numpy.typing.NDArray[numpy.int8]:
        ...
    def random_actions(self, out: typing.Any) -> numpy.typing.NDArray[numpy.int64]:
        ...
    def reserve(self, size: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    def reset(self, rows: typing.Any) -> None:
        ...
    def sampled(self, seed: typing.SupportsInt | typing.SupportsIndex) -> Batch:
        ...
    def saved_rows(self) -> bytes:
        ...
    def scores(self) -> numpy.typing.NDArray[numpy.int32]:
        ...
    def seed(self) -> int:
        ...
    def seed_row(self, row: typing.SupportsInt | typing.SupportsIndex, seed: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    def size(self) -> int:
        ...
    def state(self, row: typing.SupportsInt | typing.SupportsIndex, rules: Rules) -> State:
        ...
    def step(self, actions: typing.Any, where: typing.Any, rewards: typing.Any, done: typing.Any) -> tuple[numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.bool]]:
        ...
    def totals(self) -> numpy.typing.NDArray[numpy.int32]:
        ...
    def turns(self) -> numpy.typing.NDArray[numpy.int64]:
        ...
    def view(self, row: typing.SupportsInt | typing.SupportsIndex, rules: Rules) -> View:
        ...
class Advice:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    @property
    def chances(self) -> typing.Any:
        ...
    @property
    def cost(self) -> float:
        ...
    @property
    def cost_error(self) -> float:
        ...
    @property
    def error(self) -> float:
        ...
    @property
    def expected(self) -> float:
        ...
    @property
    def moves(self) -> tuple[heartless.Card, ...]:
        ...
    @property
    def reasons(self) -> tuple[typing.Any, ...]:
        ...
    @property
    def takes(self) -> list[tuple[int, float]]:
        ...
class Bot:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, level: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex, samples: typing.Any, time_limit: float | None) -> None:
        ...
    def advise(self, view: View, asked: collections.abc.Sequence[collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]]) -> list[Advice]:
        ...
    def advise_on(self, view: View, read_choices: collections.abc.Callable) -> list[Advice]:
        ...
    def beliefs(self, view: View) -> list[list[float]]:
        ...
    def choose(self, view: View) -> int:
        ...
    def choose_slam(self, match: Match) -> str:
        ...
    @property
    def level(self) -> str:
        ...
    @property
    def samples(self) -> int | None:
        ...
    @property
    def searches(self) -> bool:
        ...
    @property
    def seed(self) -> int:
        ...
    @property
    def time_limit(self) -> float | None:
        ...
class StopFlag:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self) -> None:
        ...
    def obey(self) -> None:
        ...
    def set(self) -> None:
        ...
class Solver:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, memory_mb: typing.Any, threads: typing.Any) -> None:
        ...
    def abandon(self) -> None:
        ...
    def can_avoid(self, state: State, seat: typing.Any, cards: typing.SupportsInt | typing.SupportsIndex, seconds: float | None) -> bool | None:
        ...
    def can_slam(self, state: State, seat: typing.Any, seconds: float | None) -> bool | None:
        ...
    def solve(self, state: State, side: typing.Any, seconds: float | None, progress: collections.abc.Callable[..., typing.Any] | None) -> tuple[int, int, tuple[heartless.Card, ...], int, heartless.Cards, tuple[heartless.Card, ...]]:
        ...
    def solve_batch(self, batch: Batch, side: typing.Any, sides: collections.abc.Iterable | None, seconds: float | None) -> tuple[numpy.typing.NDArray[numpy.float64], numpy.typing.NDArray[numpy.int32], numpy.typing.NDArray[numpy.int32], numpy.typing.NDArray[numpy.int8], numpy.typing.NDArray[numpy.int64]]:
        ...
    def solve_many(self, states: collections.abc.Iterable, side: typing.Any, sides: collections.abc.Iterable | None, seconds: float | None) -> tuple[numpy.typing.NDArray[numpy.float64], numpy.typing.NDArray[numpy.int32], numpy.typing.NDArray[numpy.int32], numpy.typing.NDArray[numpy.int8], numpy.typing.NDArray[numpy.int64]]:
        ...
    def solve_moves(self, state: State, side: typing.Any, seconds: float | None, progress: collections.abc.Callable[..., typing.Any] | None) -> dict[int, tuple[int, int, tuple[heartless.Card, ...], int, heartless.Cards, tuple[heartless.Card, ...]]]:
        ...
    def solve_pass(self, state: State, seat: typing.Any, seconds: float | None) -> tuple[int, int, tuple[heartless.Card, ...], int, heartless.Cards, tuple[heartless.Card, ...]]:
        ...
    def solve_selfish(self, state: State, seconds: float | None) -> list[int] | None:
        ...
    def solve_selfish_moves(self, state: State, seconds: float | None) -> dict[int, list[int] | None]:
        ...
    @property
    def memory_mb(self) -> int:
        ...
    @property
    def threads(self) -> int:
        ...
class Engine:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, threads: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    def call(self, request: typing.Any, progress: typing.Any) -> typing.Any:
        ...
    def drop_tables(self) -> None:
        ...
class Schedule:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, rules: Rules, players: typing.SupportsInt | typing.SupportsIndex, seed: typing.SupportsInt | typing.SupportsIndex, duplicate: bool) -> None:
        ...
    def mean_scores(self, first: typing.SupportsInt | typing.SupportsIndex, scores: typing.Annotated[numpy.typing.ArrayLike, numpy.int32]) -> list[float]:
        ...
    def play_in_turn(self, deal: typing.SupportsInt | typing.SupportsIndex, players: collections.abc.Sequence[collections.abc.Callable]) -> list[float]:
        ...
    def seating(self, first: typing.SupportsInt | typing.SupportsIndex, count: typing.SupportsInt | typing.SupportsIndex) -> numpy.typing.NDArray[numpy.int32]:
        ...
class Simulation:
    @staticmethod
    def __new__(type, *args, **kwargs):
        """
        Create and return a new object.  See help(type) for accurate signature.
        """
    def __init__(self, conditions: Conditions, keys: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex) -> None:
        ...
    def deal(self, index: typing.SupportsInt | typing.SupportsIndex) -> State:
        ...
    def question(self) -> typing.Any:
        ...
    def run(self, deals: typing.Any, threads: int, memory_mb: typing.Any, tell: collections.abc.Callable) -> typing.Any:
        ...
    def scores(self, index: typing.SupportsInt | typing.SupportsIndex, solver: Solver) -> list[int]:
        ...
def accuracy(review: typing.Any, seat: typing.SupportsInt | typing.SupportsIndex) -> float | None:
    ...
def adopt_card_types(cards: list, card_set: type, spellings: dict, reader: collections.abc.Callable) -> None:
    ...
def advice_record(bot: Bot, view: View, advice: collections.abc.Sequence[Advice]) -> typing.Any:
    ...
def advice_report(bot: Bot, view: View, advice: collections.abc.Sequence[Advice], place: str, with_examples: bool) -> typing.Any:
    ...
def answer_job(question: typing.Any, state: State, seed: typing.SupportsInt | typing.SupportsIndex, solver: Solver, seconds: typing.SupportsFloat | typing.SupportsIndex | None) -> typing.Any:
    ...
def arena(bots: collections.abc.Sequence[Bot], rules: Rules, deals: typing.SupportsInt | typing.SupportsIndex, seed: typing.SupportsInt | typing.SupportsIndex, duplicate: bool, threads: typing.SupportsInt | typing.SupportsIndex, progress: collections.abc.Callable | None) -> list[float]:
    ...
def arena_report(rules: Rules, results: typing.Any) -> typing.Any:
    ...
def bits_of(names: str) -> int:
    ...
def bots_moves(batch: Batch, where: typing.Any, threads: int, bot: Bot) -> numpy.typing.NDArray[numpy.int64]:
    ...
def bounded_mean(counts: collections.abc.Sequence[tuple[tuple[typing.SupportsFloat | typing.SupportsIndex, typing.SupportsFloat | typing.SupportsIndex], typing.SupportsInt | typing.SupportsIndex]]) -> tuple[tuple[float, float], tuple[float, float] | None]:
    ...
def bounds_text(low: typing.SupportsInt | typing.SupportsIndex, high: typing.SupportsInt | typing.SupportsIndex) -> str:
    ...
def can_claim(view: View) -> bool:
    ...
def card_faces(rules: Rules, cards: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]) -> str:
    ...
def check_label(key: str, value: typing.Any) -> None:
    ...
def check_on_turn(view: View) -> None:
    ...
def check_progress(progress: collections.abc.Callable[..., typing.Any] | None) -> None:
    ...
def check_puzzle(state: State, goal: typing.Any) -> typing.Any:
    ...
def check_turn_label(record: typing.Any, state: State) -> None:
    ...
def claimed(state: State, seat: typing.Any) -> State:
    ...
def close_match(name: typing.Any, known: collections.abc.Iterable[str]) -> str | None:
    ...
def could_be_played(cards: str, players: typing.SupportsInt | typing.SupportsIndex) -> bool:
    ...
def counted(number: typing.SupportsInt | typing.SupportsIndex, noun: str) -> str:
    ...
def deal_around(rules: Rules, fixed: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], keys: bytes, passing: typing.Any) -> State:
    ...
def dealt_state(rules: Rules, hand_by_hand: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], passing: typing.Any, bidding: bool) -> State:
    ...
def describes_deal(key: str, value: typing.Any) -> bool:
    ...
def diagram(state: State) -> str:
    ...
def difference(scores: typing.Annotated[numpy.typing.ArrayLike, numpy.float64], player: typing.Any, other: typing.Any) -> tuple[float, float, float]:
    ...
def dotted(cards: typing.SupportsInt | typing.SupportsIndex, ace_high: bool) -> str:
    ...
def dotted_in_order(names: str) -> str:
    ...
def estimate_of_share(proven: typing.SupportsInt | typing.SupportsIndex, possible: typing.SupportsInt | typing.SupportsIndex, count: typing.SupportsInt | typing.SupportsIndex) -> tuple[float, float, float]:
    ...
def explain_pass(solver: Solver, state: State, seconds: float | None) -> tuple[typing.Any, bool]:
    ...
def explain_selfish_play(solver: Solver, state: State, seconds: float | None) -> tuple[typing.Any, bool]:
    ...
def forecast(state: State, samples: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex) -> typing.Any:
    ...
def forecast_answer(state: State) -> tuple[typing.Any, typing.Any]:
    ...
def game_named(name: typing.Any) -> str | None:
    ...
def game_names() -> list[str]:
    ...
def games_report() -> typing.Any:
    ...
def grade(state: State, cost: typing.SupportsFloat | typing.SupportsIndex, error: typing.SupportsFloat | typing.SupportsIndex) -> str:
    ...
def harmless(text: bytes) -> str:
    ...
def hint(name: typing.Any, known: collections.abc.Iterable[str]) -> str:
    ...
def information_facts(state: State, seat: typing.Any, recalls: bool) -> typing.Any:
    ...
def information_flags(state: State, seat: typing.Any, recalls: bool) -> numpy.typing.NDArray[numpy.uint8]:
    ...
def information_parts(rules: Rules, recalls: bool) -> list[tuple[str, list[int]]]:
    ...
def is_being_played(record: typing.Any, state: State) -> bool:
    ...
def is_decided(view: View) -> bool:
    ...
def is_forced(state: State) -> bool:
    ...
def is_log_of_one_seat(record: typing.Any) -> bool:
    ...
def is_mistake(cost: typing.SupportsFloat | typing.SupportsIndex, error: typing.SupportsFloat | typing.SupportsIndex) -> bool:
    ...
def is_slip_for(a: str, b: str) -> bool:
    ...
def is_too_close(cost: typing.SupportsFloat | typing.SupportsIndex, error: typing.SupportsFloat | typing.SupportsIndex) -> bool:
    ...
def is_whole_deal(cards: str) -> bool:
    ...
def job_names() -> list[str]:
    ...
def judge(view: View, moves: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], samples: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex) -> typing.Any:
    ...
def kernel_names() -> list[str]:
    ...
def known_name(name: typing.Any, known: collections.abc.Iterable[str]) -> str | None:
    ...
def level_names() -> list[str]:
    ...
def lineup_of(rules: Rules, players: typing.SupportsInt | typing.SupportsIndex) -> list[int]:
    ...
def match_report(deals: typing.Any) -> typing.Any:
    ...
def mean_text(mean: typing.SupportsFloat | typing.SupportsIndex, low: typing.SupportsFloat | typing.SupportsIndex, high: typing.SupportsFloat | typing.SupportsIndex) -> str:
    ...
def means(scores: typing.Annotated[numpy.typing.ArrayLike, numpy.float64]) -> list[tuple[float, float, float]]:
    ...
def meant_key(word: str) -> str | None:
    ...
def missing_hand(game: typing.Any, options: typing.Any, hands: collections.abc.Sequence[typing.Any], by_compass: bool) -> str | None:
    ...
def name_key(name: str) -> str:
    ...
def option_help() -> list[tuple[str, str, list[str], bool]]:
    ...
def option_named(key: str, value: typing.Any) -> str | None:
    ...
def option_names(spellings: collections.abc.Sequence[typing.Any]) -> list[str]:
    ...
def options_report(rules: Rules) -> typing.Any:
    ...
def own_deal(rules: Rules, record: typing.Any) -> State:
    ...
def pass_answer(found: typing.Any) -> typing.Any:
    ...
def perft(state: State, depth: typing.Any) -> int:
    ...
def picture(states: collections.abc.Sequence[State]) -> str:
    ...
def picture_of(state: State, viewer: typing.SupportsInt | typing.SupportsIndex | None = None) -> dict[str, typing.Any]:
    ...
@typing.overload
def playouts(start: Rules, seed: typing.SupportsInt | typing.SupportsIndex, count: typing.SupportsInt | typing.SupportsIndex, threads: int, out: typing.Any) -> numpy.typing.NDArray[numpy.int32]:
    ...
@typing.overload
def playouts(start: Conditions, seed: typing.SupportsInt | typing.SupportsIndex, count: typing.SupportsInt | typing.SupportsIndex, threads: int, out: typing.Any) -> numpy.typing.NDArray[numpy.int32]:
    ...
@typing.overload
def playouts(start: State, seed: typing.SupportsInt | typing.SupportsIndex, count: typing.SupportsInt | typing.SupportsIndex, threads: int, out: typing.Any) -> numpy.typing.NDArray[numpy.int32]:
    ...
def policy_chances(batch: Batch, where: typing.Any, threads: int) -> numpy.typing.NDArray[numpy.float32]:
    ...
def position_report(state: State, place: str = '') -> typing.Any:
    ...
def progress(matches: collections.abc.Sequence[Match], seat: typing.Any, samples: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex, threads: int, progress: collections.abc.Callable[..., typing.Any] | None) -> typing.Any:
    ...
def random_puzzle(rules: Rules, goal: typing.Any, cards_each: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex, index: typing.SupportsInt | typing.SupportsIndex) -> typing.Any:
    ...
def random_state(rules: Rules, seed: typing.SupportsInt | typing.SupportsIndex, index: typing.SupportsInt | typing.SupportsIndex, dealer: typing.Any, passing: typing.Any, bidding: typing.Any) -> State:
    ...
def read_deal_count(deals: typing.Any) -> int:
    ...
def read_memory_mb(memory_mb: typing.Any) -> int:
    ...
def read_question(job: typing.Any, side: typing.Any, level: typing.Any, has_cards: bool, has_time_limit: bool) -> typing.Any:
    ...
def read_seat(value: typing.Any, players: typing.SupportsInt | typing.SupportsIndex, what: str) -> int:
    ...
def read_side(value: typing.Any, players: typing.SupportsInt | typing.SupportsIndex, what: str) -> list[int]:
    ...
def read_threads(threads: typing.Any) -> int:
    ...
def read_time_limit(time_limit: float | None) -> float | None:
    ...
def record_of_draft(fields: dict[str, typing.Any], strict: typing.Any) -> dict[str, typing.Any]:
    ...
def remembered_cards(rules: Rules, places: collections.abc.Sequence[tuple[str, collections.abc.Sequence[str]]]) -> list[tuple[heartless.Card, ...]]:
    ...
def resampled_history(state: State, seat: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex, shuffled: collections.abc.Callable[[list[int]], collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]]) -> list[int]:
    ...
def resumed_match(records: collections.abc.Iterator[typing.Any]) -> Match:
    ...
def retry_report(decision: typing.Any) -> typing.Any:
    ...
def review(deal: typing.Any, seats: typing.Any, totals: typing.Any, time_limit: float | None, samples: typing.Any, seed: typing.SupportsInt | typing.SupportsIndex, threads: int, memory_mb: typing.Any, progress: collections.abc.Callable[..., typing.Any] | None, earlier: typing.Any) -> typing.Any:
    ...
def review_dict(review: typing.Any) -> dict[str, typing.Any]:
    ...
def review_page(reviews: typing.Any) -> typing.Any:
    ...
def review_report(review: typing.Any, with_examples: bool = False) -> typing.Any:
    ...
def rules_of_record(record: typing.Any) -> Rules:
    ...
def scores_in_brief(summary: typing.Any) -> str:
    ...
def seat_name(seat: typing.SupportsInt | typing.SupportsIndex, players: typing.SupportsInt | typing.SupportsIndex) -> str:
    ...
def seat_number(value: typing.Any) -> int | None:
    ...
def second_try(decision: typing.Any, moves: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex]) -> tuple[bool, str]:
    ...
def selfish_answer(solver: Solver, state: State, with_moves: bool, seconds: float | None) -> typing.Any:
    ...
def simulation_picture(results: typing.Any) -> str:
    ...
def simulation_report(results: typing.Any) -> typing.Any:
    ...
def state_by_conditions(conditions: Conditions, seed: typing.SupportsInt | typing.SupportsIndex, index: typing.SupportsInt | typing.SupportsIndex, dealer: typing.Any, passing: typing.Any, bidding: typing.Any) -> State:
    ...
def state_from_record(record: typing.Any) -> State:
    ...
def study_report(results: typing.Any) -> typing.Any:
    ...
def study_title(plan: typing.Any, settings: collections.abc.Sequence[str], games: collections.abc.Sequence[str]) -> str:
    ...
def summarize(state: State, side: typing.Any, time_limit: float | None, threads: int, memory_mb: typing.Any, progress: collections.abc.Callable[..., typing.Any] | None) -> typing.Any:
    ...
def summary_dict(summary: typing.Any) -> dict[str, typing.Any]:
    ...
def summary_report(summary: typing.Any) -> typing.Any:
    ...
def trick_number(state: State) -> int | None:
    ...
def try_puzzle(state: State, goal: typing.Any, cards: str) -> typing.Any:
    ...
def use_kernels(name: str) -> str:
    """
    Returns the name of those before.
    """
def usual_seat(rules: Rules) -> int:
    ...
def value_answer(found: typing.Any, moves: typing.Any) -> typing.Any:
    ...
def view_as_told(rules: Rules, keys: typing.Any) -> View:
    ...
def view_from_keys(rules: Rules, keys: typing.Any) -> View:
    ...
def view_from_record(record: typing.Any) -> View:
    ...
def view_of_draft(fields: dict[str, typing.Any], strict: typing.Any) -> dict[str, typing.Any]:
    ...
def view_of_hand(rules: Rules, keys: typing.Any) -> View:
    ...
def view_of_log(record: typing.Any) -> typing.Any:
    ...
def with_fixed(rules: Rules, fixed: collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], place: typing.SupportsInt | typing.SupportsIndex, cards: typing.SupportsInt | typing.SupportsIndex) -> list[int]:
    ...
def work_through(questions: collections.abc.Sequence[tuple[str, collections.abc.Callable[[float], bool]]], seconds: typing.SupportsFloat | typing.SupportsIndex, clock: collections.abc.Callable[[], typing.SupportsFloat | typing.SupportsIndex]) -> list[str]:
    ...
BYTES_PER_ROW: int = 376
CARD_FLAGS: int = 53
DATED_LABELS: tuple = ('match', 'scores', 'turn', 'legal')
DEFAULT_MEMORY_MB: int = 256
KEYS: tuple = ('version', 'meta', 'game', 'options', 'hands', 'widow', 'dealer', 'capot', 'side', 'passing', 'passes', 'bids', 'plays', 'leader', 'broken', 'taken', 'claimed_by')
MOST_CALL_SAMPLES: int = 10000
MOST_CALL_SECONDS: int = 120
MOST_CHOICES: int = 32
MOST_DEALS_READ: int = 1000
MOST_OWN_DEALS: int = 1000
MOST_PASSES: int = 1000
MOST_THREADS: int = 1024
RECORD_VERSION: int = 1
SHUFFLE_BYTES: int = 440
USUAL_LEVEL: str = 'strong'
least_review_samples: int = 30
