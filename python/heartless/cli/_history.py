"""Going back through the moves of a deal."""

from collections.abc import Iterator

import heartless as hl


def rewound(state: hl.State) -> Iterator[tuple[hl.State, hl.Card]]:
    """Each move from the last back, with the state in which it was made."""
    record, state = state.to_record(), state.copy()
    passed = [entry["cards"] for entry in record.get("passes", [])]
    for _ in " ".join([record.get("plays", ""), record.get("bids", ""), *passed]).split():
        move = state.pop()
        yield state.copy(), move
