"""OpenSpiel as a peer: its side of each workload, its ISMCTSBot, and one deal in both engines.

Only the functions that need `pyspiel` import it, so that our side runs without it.
"""

import random

import heartless as hl
from workloads import CARDS, SEED

EXPLORATION = 16
SIMULATIONS = 1000

# The defaults of OpenSpiel's `hearts`; its passes by number; its actions.
THEIR_RULES = hl.Rules("hearts", breaking="hearts-or-queen")
THEIR_PASSES = ["none", "left", "across", "right"]
THEIR_CARDS = [hl.Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]


def _game_without_passing():
    import pyspiel

    return pyspiel.load_game("hearts", {"pass_cards": False})


def _random_deal(game, chooser):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(chooser.choice(state.legal_actions()))
    return state


def pushing(count):
    """The counterpart of `workloads.pushing`."""
    game, chooser = _game_without_passing(), random.Random(SEED)
    deals = [_random_deal(game, chooser) for _ in range(count)]

    def work():
        states = [deal.clone() for deal in deals]
        for state in states:
            for _ in range(CARDS):
                state.apply_action(state.legal_actions()[0])
        return states

    return work


def playing_out(count):
    """The counterpart of `workloads.playing_out`. Gives the returns of each deal."""
    import pyspiel

    game = _game_without_passing()

    def work():
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
        return [pyspiel.evaluate_bots(game.new_initial_state(), bots, n) for n in range(count)]

    return work


def stepping(count):
    """The counterpart of `workloads.stepping`, a deal at a time. Gives the returns of each."""
    game = _game_without_passing()

    def play(chooser):
        state = _random_deal(game, chooser)
        while not state.is_terminal():
            # Its list of actions stands for the mask too, which would cost it a second call.
            state.apply_action(chooser.choice(state.legal_actions()))
        return state.returns()

    def work():
        chooser = random.Random(SEED)
        return [play(chooser) for _ in range(count)]

    return work


def perft(state, depth):
    """OpenSpiel has none of its own, so this one walks its states from Python."""
    actions = state.legal_actions()
    if depth == 1:
        return len(actions)
    return sum(perft(state.child(action), depth - 1) for action in actions)


def scores(returns):
    """Its returns are what each seat did not take of the 26 points."""
    return [26 - each for each in returns]


def ismcts_bot(seed, exploration):
    import pyspiel

    return pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        exploration,
        SIMULATIONS,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )


def our_deal(seed, index):
    """A seeded deal under their rules. The index also chooses the pass."""
    passing = THEIR_PASSES[index % len(THEIR_PASSES)]
    return hl.State.random(THEIR_RULES, seed, index, passing=passing)


def their_deal(hands, direction):
    import pyspiel

    state = pyspiel.load_game("hearts").new_initial_state()
    state.apply_action(direction)
    for one_round in zip(*hands, strict=True):
        for card in one_round:
            state.apply_action(THEIR_CARDS.index(card))
    return state


class Twins:
    """One deal, played in both engines at once and held to the same moves and scores."""

    def __init__(self, seed, index):
        self.direction = index % len(THEIR_PASSES)
        self.ours = our_deal(seed, index)
        self.dealt = self.ours.hands
        self.theirs = their_deal(self.dealt, self.direction)

    def their_question(self):
        """The state in which an ISMCTSBot chooses the next move.

        OpenSpiel crashes when it resamples for a seat whose giver has already chosen a pass. All
        pass at once, so the table is turned to make this seat the first: it knows just the same.
        """
        if self.ours.phase != "passing":
            return self.theirs
        seat = self.ours.turn
        turned = their_deal(self.dealt[seat:] + self.dealt[:seat], self.direction)
        for card in self.dealt[seat] - self.ours.hands[seat]:
            turned.apply_action(THEIR_CARDS.index(card))
        return turned

    def push(self, card):
        ours, theirs = self.ours, self.theirs
        assert theirs.current_player() == ours.turn
        assert ours.legal_moves() == {THEIR_CARDS[action] for action in theirs.legal_actions()}
        ours.push(card)
        theirs.apply_action(THEIR_CARDS.index(card))
        assert not ours.is_over or ours.scores == scores(theirs.returns())
