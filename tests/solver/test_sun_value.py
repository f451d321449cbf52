"""A sun may be worth less than a slam, so that its maker would rather lose a trick."""

from itertools import product
from random import Random

import pytest

import heartless as hl
import model

# So few cards that a whole deal can be searched, and so few penalties that slams are common.
PACK = "9C TC JC QC KC AC JD QD KD AD KH AH QS KS AS"


@pytest.mark.parametrize(("slam", "sun_value"), [*product(["others", "self"], [1, 500])])
def test_whole_deals_of_a_small_pack_have_the_models_values(slam, sun_value):
    pack, rng = PACK.split(), Random(1)
    options = {"slam": slam, "slam_value": 50, "sun": True, "sun_value": sun_value}
    options |= {"left_out": " ".join(sorted(model.Game().pack - set(pack))), "passing": "none"}
    game = model.Game(players=3, **options)
    for _ in range(6):
        pack.sort(key=lambda card: game.height(card) + rng.uniform(0, 3))
        hands = [model.hand_text(game, pack[first : first + 5]) for first in (0, 5, 10)]
        record = {"hands": hands, "options": options}
        state, position = hl.State.from_record(record), model.Position.from_record(record)
        for side in ([0], [1], [2], [0, 2]):
            assert hl.solve(state, side=side).value == model.value(position, side)
