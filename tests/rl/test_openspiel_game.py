import copy
import pickle
from random import Random

import numpy as np
import pytest

import heartless as hl

pyspiel = pytest.importorskip("pyspiel")

from open_spiel.python import observation, rl_environment  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

import heartless.openspiel  # noqa: E402

VARIANTS = [
    {"game": "hearts", "players": 7},
    {"game": "heartsette", "players": 3, "options": {"passing": "1 each;none"}},
    {"options": {"partners": "pooled", "sun": True, "values": {"7C": 7, "8C": -3}}},
    {"game": "polignac", "players": 5},
    {"players": 5, "options": {"left_out": "2C 2H", "unpassable": "QS KS AS", "slam_value": 50}},
]
EVERY = [{"game": game} for game in hl.GAMES] + VARIANTS


def course(game, seed):
    """One state, at each point of a random deal."""
    state, rng = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize("parameters", EVERY, ids=str)
def test_each_game_passes_openspiels_own_test(parameters):
    game = pyspiel.load_game("heartless", parameters)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert (
        pyspiel.load_game(str(game)).rules == pickle.loads(pickle.dumps(game)).rules == game.rules
    )


@pytest.mark.parametrize("parameters", [{"game": "widow"}, *VARIANTS], ids=str)
def test_a_resampled_state_differs_only_in_what_the_seat_cannot_know(parameters):
    game, sampler = pyspiel.load_game("heartless", parameters), Random(1).random
    differing = 0
    for number, state in enumerate(course(game, 2)):
        for seat in {number % game.num_players(), max(state.current_player(), 0)}:
            other = state.resample_from_infostate(seat, sampler)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
            assert other.observation_string(seat) == state.observation_string(seat)
            assert other.current_player() == state.current_player()
            assert len(other.history()) == len(state.history())
            differing += other.deal != state.deal
    assert differing > number / 3


def test_it_is_the_deal_that_heartless_plays_and_no_information_state_comes_twice():
    game = pyspiel.load_game("heartless(game=omnibus,options=(passing=1 each))")
    strings, tensors = [], []
    for state in course(game, 1):
        if (deal := state.deal) is not None:
            assert state.observation_tensor(2) == deal.view(2).observe().tolist()
            assert hl.Cards(state.legal_actions()) == deal.legal_moves()
            if state.current_player() == 2:
                strings.append(state.information_state_string(2))
                tensors.append(tuple(state.information_state_tensor(2)))
    assert pickle.loads(pickle.dumps(state)).deal == copy.deepcopy(state).deal == deal
    assert state.returns() == [-score for score in deal.scores]
    assert len(set(strings)) == len(set(tensors)) == len(strings) == 16
    assert deal.rules == hl.Rules("omnibus", passing="1 each")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("omnibus", {"bonus_card": None}),
        ("hearts", {"length": None, "reset_to": None, "values": {}}),
        ("hearts", {"slam": "none", "passing": "none", "queen": -5, "queen_forced": False}),
        ("joker", {"values": {"XH": 0}, "length": 1, "reset_to": 0}),
        ("hearts", {"players": 3, "left_out": "", "widow_size": 1}),
    ],
    ids=str,
)
def test_every_kind_of_option_survives_a_games_string_and_a_states_pickle(name, options):
    game = pyspiel.load_game("heartless", {"game": name, "options": options})
    *_, state = course(game, 1)
    copied = pickle.loads(pickle.dumps(state))
    assert copied.deal == state.deal
    assert copied.get_game().rules == pyspiel.load_game(str(game)).rules
    assert copied.get_game().rules == hl.Rules(name, **options)


@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize("private", ["NONE", "SINGLE_PLAYER", "ALL_PLAYERS"])
def test_an_observer_that_the_game_lacks_is_none(public, private):
    kind = pyspiel.IIGObservationType(public, False, getattr(pyspiel.PrivateInfoType, private))
    found = observation.make_observation(pyspiel.load_game("heartless"), kind)
    assert (found is not None) == (public and private == "SINGLE_PLAYER")


def test_chance_draws_the_pass_as_often_as_a_match_makes_it():
    state = pyspiel.load_game(
        "heartless", {"options": {"passing": "left,none,left,left"}}
    ).new_initial_state()
    named = {state.action_to_string(action): odds for action, odds in state.chance_outcomes()}
    assert named == {"passing: 3 left": 0.75, "passing: none": 0.25}


def test_ismcts_plays_a_deal_of_polignac():
    game, rng = pyspiel.load_game("heartless", {"game": "polignac"}), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 4, 12, random_state=rng)
    state = next(state for state in course(game, 1) if not state.is_chance_node())
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert len(state.deal.plays) == 32
    assert min(state.returns()) < 0


def test_it_serves_as_a_learning_environment():
    environment = rl_environment.Environment("heartless(game=slobberhannes)")
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) in (-3, -4)


def test_bad_rules_and_moves_are_named():
    with pytest.raises(hl.InvalidRules, match="did you mean 'omnibus'"):
        pyspiel.load_game("heartless", {"game": "omnibuss"})
    state = pyspiel.load_game("heartless", {"game": "polignac"}).new_initial_state()
    with pytest.raises(hl.IllegalMove, match="not one of the chance outcomes"):
        state.apply_action(0)
