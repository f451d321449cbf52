"""What training and judging an agent take: bots on a batch, the environment, arena and pickles."""

import multiprocessing
import pickle
import statistics
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import heartless as hl
from samples import ROOT
from timing import timed
from workloads import assert_hearts_scores

pytestmark = pytest.mark.long

ROWS, CARDS, PEERS_CARDS = 4096, 52, 3000
ROUNDS, SHORT_ROUNDS = 7, 41
EASY = hl.Bot(level="easy", seed=1)


def in_turn(*measures):
    """The median of each. They take turns, since a machine's speed drifts."""
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return map(statistics.median, zip(*rounds, strict=True))


def seconds_of(work, *arguments):
    return lambda: timed(work, *arguments)[1]


def test_whole_deals_by_the_policy(report):
    def play():
        batch = hl.Batch("hearts", ROWS, 1)
        for _ in range(CARDS):
            batch.step(EASY.policy(batch).argmax(axis=1))
        assert batch.is_over.all()
        assert_hearts_scores(batch.scores, ROWS)

    (seconds,) = in_turn(seconds_of(play))
    report("whole deals by policy", f"{ROWS / seconds:,.0f} a second")


def drawn_from(weights, rng):
    """An action for each row, by these odds. A row of zeros gets action 0."""
    sums = weights.cumsum(axis=1, dtype=np.float32)
    return (sums > sums[:, -1:] * rng.random((len(sums), 1), np.float32)).argmax(axis=1)


@pytest.mark.parametrize("opponents", ["a function that draws from policy", "Bot(level='easy')"])
def test_vector_env_against_rl_environment(report, pyspiel, opponents):
    from open_spiel.python import rl_environment

    from heartless import rl

    rng, chance = np.random.default_rng(1), Random(1)
    others = EASY if "Bot" in opponents else lambda batch: drawn_from(EASY.policy(batch), rng)
    envs = rl.vector_env("hearts", ROWS, others)
    peer = rl_environment.Environment("hearts", pass_cards=False)

    def play_ours():
        seen, _ = envs.reset()
        for _ in range(CARDS // 4):
            seen, _, ended, *_ = envs.step(drawn_from(seen["action_mask"], rng))
        assert ended.all()

    def play_theirs():
        """Its chance nodes bring passes even so. Each counts as a card played."""
        step = peer.reset()
        for _ in range(PEERS_CARDS):
            legal = step.observations["legal_actions"][step.current_player()]
            step = peer.step([chance.choice(legal)])
            step = peer.reset() if step.last() else step

    ours, theirs = in_turn(seconds_of(play_ours), seconds_of(play_theirs))
    ours, theirs = ROWS * CARDS / ours, PEERS_CARDS / theirs
    report(f"vector_env with {opponents}", f"{ours / theirs:.0f}x")
    report("  cards a second, ours and rl_environment's", f"{ours:,.0f} and {theirs:,.0f}")


def stepped(size, steps, **options):
    batch = hl.Batch("hearts", size, 1, **options)
    for _ in range(steps):
        batch.step(batch.random_actions())
    return batch


def on_two_cores(report, name, work):
    """Returns the median time on one core.

    A shared machine's cores slow down for seconds at a time. So the rounds are many and short, and
    each also runs the work in two processes at once, which is the most that two cores can give.
    """
    fork = multiprocessing.get_context("fork")
    ours, theirs = fork.Pipe()

    def work_when_asked():
        while theirs.recv():
            theirs.send(timed(work, 1)[1])

    def one_round():
        one, two = timed(work, 1)[1], timed(work, 2)[1]
        ours.send(True)
        return one, one / two, one / timed(work, 1)[1] + one / ours.recv()

    (other := fork.Process(target=work_when_asked, daemon=True)).start()
    rounds = [one_round() for _ in range(SHORT_ROUNDS)]
    ours.send(False)
    other.join()
    seconds, gain, most = map(statistics.median, zip(*rounds, strict=True))
    report(f"{name}: two cores against one", f"{gain:.2f}x")
    report("  two processes that share nothing", f"{most:.2f}x")
    return seconds


@pytest.mark.parametrize(
    ("level", "size", "calls"), [("easy", ROWS, 40), ("easy", 16 * ROWS, 3), ("normal", 128, 1)]
)
def test_choose_batch_on_two_cores(report, level, size, calls):
    bot, batch = hl.Bot(level=level, seed=1), stepped(size, 18)

    def choose(threads):
        for _ in range(calls):
            bot.choose_batch(batch, threads=threads)

    seconds = on_two_cores(report, f"choose_batch at {level} on {size} rows", choose)
    report("  moves a second on one", f"{size * calls / seconds:,.0f}")
    moves = bot.choose_batch(batch, threads=2)
    assert np.array_equal(moves, bot.choose_batch(batch, threads=1))
    assert batch.legal_mask()[np.arange(size), moves].all()


@pytest.mark.parametrize(("level", "deals"), [("easy", 2000), ("normal", 6)])
def test_the_arena_on_two_cores(report, level, deals):
    players, scores = [hl.Bot(level=level, seed=1), EASY], []

    def play(threads):
        scores.append(hl.arena(players, deals=deals, seed=1, threads=threads).scores)

    seconds = on_two_cores(report, f"arena, {level} and easy", play)
    report("  deals a second on one, each in four seatings", f"{deals / seconds:,.1f}")
    assert all(np.array_equal(each, scores[0]) for each in scores)


@pytest.mark.parametrize("passing", [None, "left"])
@pytest.mark.parametrize("steps", [0, 32, 64])
def test_loading_a_pickle_against_making_a_batch(report, steps, passing):
    size = 100_000
    batch = stepped(size, steps, passing=passing)
    saved = pickle.dumps(batch)
    assert np.array_equal(pickle.loads(saved).observe(), batch.observe())
    making = seconds_of(lambda: hl.Batch("hearts", size, 1, passing=passing))
    new, loaded = in_turn(making, seconds_of(pickle.loads, saved))
    work = f"loading a Batch after {steps} steps, pass {passing}"
    report(work, f"{loaded / new:.1f}x ({loaded * 1e3:.0f} ms)")


def test_the_example_after_ten_minutes(report, require, tmp_path):
    pytest.importorskip("torch")
    command = [sys.executable, ROOT / "examples" / "ppo.py", "--agent", tmp_path / "agent.pt"]
    *_, trained, simple, easy = subprocess.check_output(command, text=True).splitlines()
    report("PPO's training", trained.strip())
    work, lead = simple.split(": ")
    require(work, lead, "above 0", float(lead.split()[0]) > 0)
    report(*easy.split(": "))
