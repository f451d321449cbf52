import pickle

import pytest

import heartless as hl

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, render_test, seed_test

from heartless import rl


def with_every_phase(game, **options):
    return rl.env(game, passing="left", bidding=hl.Rules(game).capot_bids, **options)


# PettingZoo says this of every observation with an action mask, but those of its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("game", hl.GAMES)
def test_each_game_passes_pettingzoos_own_tests(game):
    api_test(with_every_phase(game), num_cycles=30)
    seed_test(lambda: with_every_phase(game), num_cycles=20)


@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("game", hl.GAMES)
def test_each_games_match_passes_them_too(game):
    rules = hl.Rules(game, length=2)
    api_test(rl.env(rules, match=True), num_cycles=40)
    seed_test(lambda: rl.env(rules, match=True), num_cycles=40)


def test_an_episode_may_be_a_match_that_rewards_its_winner():
    env, match, rewards = rl.env(match=True), hl.Match(seed=3), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        assert over == match.is_over
        if over:
            env.step(None)
            continue
        assert observation["observation"].tolist() == match.view().observe(match=True).tolist()
        env.step(move := match.state.legal_moves()[0])
        match.state.push(move)
        if match.state.is_over:
            match.score_deal()
    assert env.unwrapped.totals == match.totals
    assert [rewards[agent] for agent in env.possible_agents] == [
        n in match.winners for n in range(4)
    ]


def test_rendering_passes_pettingzoos_own_test_and_draws_the_deal(capsys):
    render_test(rl.env)
    drawn, printed = rl.env(render_mode="ansi"), rl.env(render_mode="human")
    capsys.readouterr()
    drawn.reset(seed=7)
    printed.reset(seed=7)
    assert drawn.render() == capsys.readouterr().out.rstrip("\n") == str(hl.State.random(seed=7))


def test_episodes_are_the_seeds_deals_and_reward_minus_the_score():
    env = rl.env("omnibus", passing=True)
    for index, seed in enumerate([3, None]):
        env.reset(seed=seed)
        state, rewards = hl.State.random("omnibus", 3, index, passing=True), {}
        for agent in env.agent_iter():
            observation, rewards[agent], over, _, _ = env.last()
            moves = state.legal_moves()
            assert hl.Cards(observation["action_mask"].nonzero()[0]) == moves
            if over:
                env.step(None)
            else:
                assert agent == f"player_{state.turn}"
                assert not env.observe(f"player_{(state.turn + 1) % 4}")["action_mask"].any()
                state.push(moves[-1])
                env.step(int(moves[-1]))
        assert env.unwrapped.deal == state
        assert [-rewards[agent] for agent in env.possible_agents] == state.scores


@pytest.mark.parametrize(("action", "reason"), [(12, "West .*A♣"), (99, "99"), (None, "None")])
def test_an_illegal_action_raises_and_the_deal_goes_on(action, reason):
    env = rl.env()
    env.reset(seed=7)
    with pytest.raises(hl.IllegalMove, match=f"player_3: {reason}"):
        env.step(action)
    env.step(0)
    assert pickle.loads(pickle.dumps(env)).unwrapped.deal.trick == ("2C",)
