"""What changes exactly when the search does, and when the bot does.

A change that is meant to alter either puts the new number here, and in its commit message.
"""

import heartless as hl

SOLVERS_SIGNATURE = 414_493  # The nodes for the problems below.
BOTS_SIGNATURE = 3_182_901_092  # A checksum of its seeded choices in a deal of every game.


def solvers_problems():
    """Each is a state and a side."""
    for index, game in enumerate(hl.GAMES):
        state = hl.State.random(game, seed=1, index=index)
        while max(map(len, state.hands)) > 8:
            state.push(state.legal_moves()[0])
        yield from ((state, None), (state, [0, 1]))
    yield hl.State.random(seed=7), None
