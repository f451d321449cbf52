"""Every game as the OpenSpiel game "heartless", which importing this registers.

It needs the extra `openspiel`.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from heartless import _core
from heartless._extras import install_command
from heartless._game.cards import CARDS, Card, card_names
from heartless._game.checks import shown
from heartless._game.rules import Rules
from heartless._game.state import State
from heartless.errors import HeartlessError, IllegalMove

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"heartless.openspiel needs OpenSpiel. Install it with: {install_command('openspiel')}",
        name=error.name,
    ) from error

__all__ = ["Game", "GameState"]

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
            max_chance_outcomes=max(_core.CARD_FLAGS, len(self._passes)),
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
            rules, cards = game.rules, list(self._dealt)
            deal = _core.dealt_state(rules._core, cards, self._passing, rules.capot_bids)
            self._deal = State._of(deal, rules)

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
            actions = shuffler.sample(game._pack, len(self._dealt))
        else:
            actions = _core.resampled_history(
                self._deal, player, seed, lambda cards: shuffler.sample(cards, len(cards))
            )
        for action in actions:
            other.apply_action(action)
        return other


class _Observer:
    """An observation is a Batch's. An information state adds what that leaves out."""

    def __init__(self, rules: Rules, recalls: bool) -> None:
        self._recalls = recalls
        shapes = dict(_core.information_parts(rules._core, recalls))
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = zip(shapes.items(), np.split(self.tensor, ends[:-1]), strict=True)
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}

    def set_from(self, state: GameState, player: int) -> None:
        deal = state._deal
        self.tensor[:] = 0 if deal is None else _core.information_flags(deal, player, self._recalls)

    def string_from(self, state: GameState, player: int) -> str:
        facts: dict[str, object] = {"seat": player, "passing": state._passing}
        if state._deal is not None:
            facts["turn"] = state._deal.turn
            facts |= _core.information_facts(state._deal, player, self._recalls)
        return "\n".join(f"{key}: {fact}" for key, fact in facts.items() if fact not in (None, ""))


pyspiel.register_game(_GAME_TYPE, Game)
