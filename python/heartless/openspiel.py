"""Every game as the OpenSpiel game "heartless", which importing this registers.

It needs the extra `openspiel`.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from heartless import _core
from heartless._batch import Batch
from heartless._extras import install_command
from heartless._game.cards import CARDS, Card, card_names
from heartless._game.checks import shown
from heartless._game.rules import Rules
from heartless._game.state import State
from heartless._game.view import View
from heartless.errors import HeartlessError, IllegalMove

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"heartless.openspiel needs OpenSpiel. Install it with: {install_command('openspiel')}",
        name=error.name,
    ) from error

__all__ = ["Game", "GameState"]

_CARD_COLUMNS = 53
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

_GAME_TYPE = pyspiel.GameType(
    short_name="heartless",
    long_name="The Hearts family, by heartless",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=7,
    min_num_players=3,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"game": "hearts", "players": 0, "options": {}},
)


class Game(pyspiel.Game):  # type: ignore[misc]
    """One deal, with its pass and any bids. The last seat deals, and `rules` are the game's."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        self.rules = rules = _read_rules(params or {})
        self._passes = Counter(rules.passing)
        self._pack = sorted(map(int, rules.pack))
        self._cards_to_deal = rules.players * rules.hand_size
        least, most = rules._core.score_bounds([0])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(CARDS),
            max_chance_outcomes=max(_CARD_COLUMNS, len(self._passes)),
            num_players=rules.players,
            min_utility=-most,
            max_utility=-least,
            utility_sum=None,
            max_game_length=2 * self._cards_to_deal + rules.players,
        )
        super().__init__(_GAME_TYPE, info, _parameters_of(rules))

    def __reduce__(self) -> tuple[type[Game], tuple[dict[str, Any]]]:
        """OpenSpiel's own way would lose the attributes that are set in Python."""
        return Game, (_parameters_of(self.rules),)

    def new_initial_state(self) -> GameState:
        return GameState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + self._cards_to_deal

    def make_py_observer(self, kind: Any = None, params: Any = None) -> _Observer | None:
        """None, as OpenSpiel expects, unless it is to see what is public and one seat's cards."""
        if isinstance(kind, Mapping):  # OpenSpiel leaves out a kind that was not asked for.
            kind, params = None, kind
        if params:
            raise HeartlessError(f"an observer takes no parameters, not {shown(params)}")
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind is not None and not (kind.public_info and kind.private_info == own):
            return None
        return _Observer(self.rules, recalls=kind is not None and kind.perfect_recall)


def _read_rules(params: Mapping[str, Any]) -> Rules:
    options = _as_given(params.get("options", {}))
    if isinstance(passing := options.get("passing"), str):
        options["passing"] = passing.replace(";", ",")
    if players := params.get("players"):
        options["players"] = players
    return Rules(params.get("game", "hearts"), **options)


def _as_given(value: Any) -> Any:
    """In a game's string None becomes `unset`, and each bracket a game with an empty name."""
    if isinstance(value, Mapping):
        return {key: _as_given(each) for key, each in value.items() if (key, each) != ("name", "")}
    return None if value == "unset" else value


def _parameters_of(rules: Rules) -> dict[str, Any]:
    """In a form that survives a game's string, where a comma would end the parameter."""
    options = {name: value for name, value in rules.options.items() if name != "players"}
    if "passing" in options:
        options["passing"] = ";".join(options["passing"])
    nested = {"options": options} if options else {}
    return {"game": rules.game, "players": rules.players} | nested


class GameState(pyspiel.State):  # type: ignore[misc]
    """Chance picks the pass, if the game has several, and then deals seat 0's hand, seat 1's..."""

    # OpenSpiel clones a state by a deep copy of each attribute, so these are few and flat.
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._passing = next(iter(game._passes)) if len(game._passes) == 1 else None
        self._dealt = b""
        self._deal: State | None = None

    @property
    def deal(self) -> State | None:
        """A copy of the deal with every hand on view, once the cards are dealt."""
        return None if self._deal is None else self._deal.copy()

    def current_player(self) -> int:
        if self._deal is None:
            return _CHANCE
        return _TERMINAL if (turn := self._deal.turn) is None else turn

    def is_terminal(self) -> bool:
        return self._deal is not None and self._deal.is_over

    def returns(self) -> list[float]:
        if self._deal is None or not self._deal.is_over:
            return [0.0] * int(self.num_players())
        return [float(-score) for score in self._deal.scores]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        game = self.get_game()
        if self._passing is None:
            return list(enumerate(times / game._passes.total() for times in game._passes.values()))
        left = [card for card in game._pack if card not in self._dealt]
        return [] if self._deal is not None else [(card, 1 / len(left)) for card in left]

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self._deal is None else sorted(map(int, self._deal.legal_moves()))

    def _apply_action(self, action: int) -> None:
        if self._deal is not None:
            self._deal.push(action)
            return
        game = self.get_game()
        if self._passing is None and 0 <= action < len(game._passes):
            self._passing = list(game._passes)[action]
        elif self._passing is not None and action in game._pack and action not in self._dealt:
            self._dealt += bytes([action])
        else:
            raise IllegalMove(f"{action} is not one of the chance outcomes", code="not-a-card")
        if len(self._dealt) == game._cards_to_deal:
            self._deal = _begun(game.rules, self._passing, self._dealt)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return str(Card(action))
        if self._passing is None:
            return f"passing: {list(self.get_game()._passes)[action]}"
        return f"deal {Card(action)}"

    def __str__(self) -> str:
        if self._deal is None:
            return f"passing: {self._passing or 'undrawn'}\ndealt: {card_names(self._dealt)}"
        return str(self._deal)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> GameState:
        """A state that the player cannot tell from this one. All such deals are equally likely."""
        game, seed = self.get_game(), int(sampler() * 2**53)
        shuffler, history = random.Random(seed), self.full_history()
        other = GameState(game)
        if other._passing is None and history:
            other.apply_action(history[0].action)
        if self._deal is None:
            for card in shuffler.sample(game._pack, len(self._dealt)):
                other.apply_action(card)
            return other
        sample = self._deal.view(player).sample(seed=seed)
        hands = [list(map(int, hand)) for hand in sample._dealt_hands()]
        for hand in hands:
            for card in hand:
                other.apply_action(card)
        # Until they arrive, any cards that may be passed are as likely to have been as any others.
        passable = [[card for card in hand if card not in game.rules.unpassable] for hand in hands]
        to_pass = [iter(shuffler.sample(cards, len(cards))) for cards in passable]
        if self._deal.phase != "passing":
            to_pass = [_passed_by(sample, seat) for seat in range(len(hands))]
        passes = sum(len(each.cards) for each in self._deal.passes)
        for number, move in enumerate(move for move in history if move.player != _CHANCE):
            is_hidden = number < passes and move.player != player
            other.apply_action(next(to_pass[move.player]) if is_hidden else move.action)
        return other


def _begun(rules: Rules, passing: str | None, cards: bytes) -> State:
    size = rules.hand_size
    hands = [list(cards[seat * size : (seat + 1) * size]) for seat in range(rules.players)]
    deal = _core.dealt_state(rules._core, hands, passing, rules.capot_bids)
    return State._of(deal, rules)


def _passed_by(deal: State, seat: int) -> Iterator[int]:
    return (int(card) for each in deal.passes if each.giver == seat for card in each.cards)


class _Observer:
    """An observation is a Batch's. An information state adds what that leaves out."""

    def __init__(self, rules: Rules, recalls: bool) -> None:
        self._recalls = recalls
        layout = Batch(rules, 0, 0).observation_layout
        shapes: dict[str, tuple[int, ...]] = {
            name: (part.stop - part.start,) for name, part in layout.items()
        }
        if recalls:
            shapes["received_from"] = (rules.players - 1, _CARD_COLUMNS)
            shapes["plays"] = (rules.players * rules.hand_size, _CARD_COLUMNS)
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = zip(shapes.items(), np.split(self.tensor, ends[:-1]), strict=True)
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}

    def set_from(self, state: GameState, player: int) -> None:
        self.tensor.fill(0)
        if (deal := state._deal) is None:
            return
        view = deal.view(player)
        observation = view.observe()
        self.tensor[: len(observation)] = observation
        if not self._recalls:
            return
        plays = list(map(int, view.plays))
        self.dict["plays"][range(len(plays)), plays] = 1
        for giver, receiver, cards in deal.passes if view.received else ():
            if receiver == player:
                steps = (giver - player) % deal.rules.players
                self.dict["received_from"][steps - 1, list(map(int, cards))] = 1

    def string_from(self, state: GameState, player: int) -> str:
        facts: dict[str, object] = {"seat": player, "passing": state._passing}
        if state._deal is not None:
            view = state._deal.view(player)
            facts["turn"] = state._deal.turn
            facts |= _remembered(state, view) if self._recalls else _on_view(view)
        return "\n".join(f"{key}: {fact}" for key, fact in facts.items() if fact not in (None, ""))


def _on_view(view: View) -> dict[str, object]:
    return {
        "phase": view.phase,
        "hand": str(view.hand),
        "passed": str(view.passed),
        "received": str(view.received),
        "unseen": str(view.unseen),
        "trick": card_names(view.trick),
        "broken": view.broken,
        "scores": view.scores,
    }


def _remembered(state: GameState, view: View) -> dict[str, object]:
    record, given = view.to_record(), view.passed
    own = (move.action for move in state.full_history() if move.player == view.seat)
    keys = ("hand", "received", "bids", "capot", "leader", "plays", "widow")
    passed = card_names(card for card in own if card in given) if given else None
    return {"passed": passed} | {key: record.get(key) for key in keys}


pyspiel.register_game(_GAME_TYPE, Game)
