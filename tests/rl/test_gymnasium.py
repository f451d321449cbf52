"""The vector environment, held to Gymnasium's own vectorising of a plain one-table environment."""

import pickle

import numpy as np
import pytest

import heartless as hl

gym = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402
from gymnasium.vector import AutoresetMode, SyncVectorEnv  # noqa: E402

from heartless import rl  # noqa: E402

BOT = hl.Bot(level="easy", seed=4)
SEAT = 1


class Table(gym.Env):
    """Matches or single deals, made of `Match`, `State` and `Bot.choose` alone."""

    def __init__(self, rules, match):
        model = rl.vector_env(rules, match=match)
        self.observation_space = model.single_observation_space
        self.action_space = model.single_action_space
        self.rules, self.is_match = rules, match

    def reset(self, *, seed=None, options=None):
        if seed is not None:
            self.seed, self.dealt = seed, 0
        else:
            self.dealt += len(self.game.to_records()) if self.is_match else 1
        deals = [hl.State.random(self.rules, self.seed, self.dealt + later) for later in (0, 1)]
        self.game = hl.Match(self.rules, deals=deals) if self.is_match else deals[0]
        return self.step(None)[0], {}

    def step(self, action):
        if action is not None:
            self.push(action)
        while not self.game.is_over and self.game.view(SEAT).turn != SEAT:
            self.push(BOT.choose(self.game.view()))
        view, reward, info = self.game.view(SEAT), 0, {}
        if self.game.is_over:
            scores = self.game.totals if self.is_match else self.game.scores
            reward = SEAT in self.game.winners if self.is_match else -scores[SEAT]
            info = {"scores": np.array(scores, np.int32)}
        mask = view.legal_mask().astype(np.int8)
        seen = {"observation": view.observe(self.is_match), "action_mask": mask}
        return seen, reward, self.game.is_over, False, info

    def push(self, move):
        state = self.game.state if self.is_match else self.game
        state.push(move)
        if self.is_match and state.is_over:
            self.game.score_deal()


def lowest(seen):
    return seen["action_mask"].argmax(axis=-1)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("match", [False, True])
def test_it_resets_and_seeds_as_gymnasiums_own_vector_environment_does(mode, match):
    rules = hl.Rules("polignac", length=2, players=6)
    ours = rl.vector_env(rules, 3, BOT, seat=SEAT, match=match, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: Table(rules, match)] * 3, autoreset_mode=mode)

    def reset(seed, mask=None):
        def options():
            return None if mask is None else {"reset_mask": np.array(mask)}

        found = ours.reset(seed=seed, options=options())
        assert data_equivalence(found, theirs.reset(seed=seed, options=options()), exact=True)
        return found[0]

    seen, episodes = reset(5), 0
    for step in range(60):
        found, expected = ours.step(lowest(seen)), theirs.step(lowest(seen))
        seen, rewards, ended, *_ = found
        assert seen in ours.observation_space
        assert rewards.tolist() == expected[1].tolist()
        assert data_equivalence((seen, *found[2:]), (expected[0], *expected[2:]), exact=True)
        episodes += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            seen = reset(None, ended)
        if step in (2, 20):
            seen = reset([9, None, 11] if step == 2 else None, [True, step == 2, False])
    assert episodes > 6
    assert ours.metadata["autoreset_mode"] is mode


class OneTable(gym.Env):
    """Gymnasium checks only plain environments, and with actions that may be illegal."""

    def __init__(self, game):
        self.envs = rl.vector_env(game, passing="left", bidding=hl.Rules(game).capot_bids)
        self.observation_space = self.envs.single_observation_space
        self.action_space = self.envs.single_action_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.seen, info = self.envs.reset(seed=seed, options=options)
        return {name: part[0] for name, part in self.seen.items()}, info

    def step(self, action):
        legal = self.seen["action_mask"][0].nonzero()[0]
        self.seen, reward, ended, cut, info = self.envs.step([legal[action % len(legal)]])
        seen = {name: part[0] for name, part in self.seen.items()}
        return seen, reward[0], bool(ended[0]), bool(cut[0]), info


@pytest.mark.parametrize("game", hl.GAMES)
def test_each_game_passes_gymnasiums_own_checks(game):
    check_env(OneTable(game), skip_render_check=True)


def episode(envs, seed=1):
    """Everything that is seen until the first episodes end."""
    steps = [envs.reset(seed=seed)]
    while len(steps) == 1 or not steps[-1][2].any():
        steps.append(envs.step(lowest(steps[-1][0])))
    return steps


def test_gymnasiums_wrappers_count_its_episodes():
    wrappers = gym.wrappers.vector
    envs = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(rl.vector_env("hearts", 4)))
    for info in episode(envs)[-1][-1]:
        assert (info["episode"]["l"], info["episode"]["r"]) == (13, -info["scores"][0])


def test_the_seed_of_a_reset_decides_all_even_against_a_bot_that_has_none():
    first, second = (rl.vector_env("hearts", 8, hl.Bot(level="easy")) for _ in range(2))
    assert data_equivalence(episode(first), episode(second))
    assert not data_equivalence(episode(first, None), episode(first, None))
    assert not data_equivalence(rl.vector_env().reset(), rl.vector_env().reset())


def test_the_seed_of_a_reset_decides_the_random_actions_of_the_opponents():
    envs = rl.vector_env("hearts", 8, hl.Batch.random_actions)
    assert data_equivalence(episode(envs), episode(envs))


def test_a_function_of_a_view_is_told_that_it_got_a_batch():
    with pytest.raises(AttributeError, match="is given a Batch"):
        episode(rl.vector_env("hearts", 2, lambda view: view.legal_moves()[0]))


def test_opponents_may_be_a_function_or_a_bot_with_its_own_choose():
    class Borrowed(hl.Bot):
        def choose(self, view):
            return BOT.choose(view)

    def function(batch):
        assert (batch.turn > 0).all()
        return BOT.choose_batch(batch)

    expected = episode(rl.vector_env("hearts", 3, BOT, passing="left", threads=2))
    for opponents in (function, Borrowed()):
        assert data_equivalence(
            episode(rl.vector_env("hearts", 3, opponents, passing="left")), expected
        )


def test_a_pickle_goes_on_alike():
    envs = rl.vector_env("hearts", 3, rotate_dealer=True, passing=hl.Rules().passing)
    episode(envs)
    copy = pickle.loads(pickle.dumps(envs))
    assert data_equivalence(episode(copy, None), episode(envs, None))
    assert envs.batch[2].dealer == 0


def test_an_illegal_action_moves_no_table():
    envs = rl.vector_env("hearts", 2)
    seen, _ = envs.reset(seed=1)
    before = list(envs.batch)
    with pytest.raises(hl.IllegalMove, match="row 1: "):
        envs.step([lowest(seen)[0], 54])
    assert list(envs.batch) == before
    envs.step(lowest(seen))


def test_it_never_steps_a_table_that_is_not_waiting_for_the_agent():
    envs = rl.vector_env("hearts", 2, lambda batch: [54] * len(batch), seat=1, passing="left")
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(hl.IllegalMove, match="table 0: the opponents: "):
        envs.reset(seed=1)
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([0, 0])
    envs = rl.vector_env("hearts", 2, autoreset_mode="disabled")
    episode(envs)
    with pytest.raises(gym.error.ResetNeeded, match="table 0 has finished"):
        envs.step([0, 0])


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"num_envs": 0}, "num_envs must"),
        ({"opponents": "easy"}, "opponents must"),
        ({"opponents": hl.Bot}, "opponents must"),
        ({"seat": 4}, "seat"),
        ({"autoreset_mode": "never"}, "no autoreset_mode 'never'"),
    ],
)
def test_arguments_that_make_no_sense_are_refused(arguments, reason):
    with pytest.raises(hl.HeartlessError, match=reason):
        rl.vector_env(**arguments)
