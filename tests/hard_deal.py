"""A deal that no search finishes while a test waits."""

import heartless as hl

# Seventeen cards a hand, no slam to end the search early, and no two neighbouring cards alike.
_VALUES = {
    rank + suit: 1 + (7 * height + 3 * index) % 23
    for height, rank in enumerate("456789TJQKA")
    for index, suit in enumerate("CDHS")
}
HARD_DEAL = hl.State.random(hl.Rules("black-maria", values=_VALUES), seed=1)
