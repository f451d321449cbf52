"""The bot's time for every move of one deal, pass included, beside OpenSpiel's ISMCTSBot."""

import random

import pytest

import heartless as hl
from openspiel import EXPLORATION, THEIR_CARDS, Twins, ismcts_bot, our_deal
from workloads import SEED

pytestmark = pytest.mark.benchmark(group="bot")

DEAL = (SEED, 1)  # It passes to the left.


@pytest.fixture(scope="module")
def turns():
    """Each view, and the move made from it: at random, so that no change to a bot moves them."""
    state, chooser, found = our_deal(*DEAL), random.Random(SEED), []
    while not state.is_over:
        move = chooser.choice(state.legal_moves())
        found.append((state.view(), move))
        state.push(move)
    return found


def assert_legal(choices, turns):
    for card, (view, _) in zip(choices, turns, strict=True):
        assert card in view.legal_moves()


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_bot(benchmark, turns, level):
    bot = hl.Bot(seed=SEED, level=level)
    choices = benchmark.pedantic(lambda: [bot.choose(view) for view, _ in turns], rounds=3)
    assert_legal(choices, turns)


def test_bot_ismcts(benchmark, turns, pyspiel):
    deal, questions = Twins(*DEAL), []
    for _, move in turns:
        questions.append(deal.their_question().clone())
        deal.push(move)

    def work():
        rival = ismcts_bot(SEED, EXPLORATION)
        return [THEIR_CARDS[rival.step(question)] for question in questions]

    assert_legal(benchmark.pedantic(work, rounds=3), turns)
