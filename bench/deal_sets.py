"""The benchmark deals, and what is known of their values."""

from math import inf

import heartless as hl
from peers import FOLDER
from samples import read_records

ENDINGS = read_records(FOLDER / "deals" / "endings-11.jsonl")
DEALS = read_records(FOLDER / "deals" / "deals-13.jsonl")
_GAMES = read_records(FOLDER / "deals" / "games.jsonl")


def deals_of(row):
    """The 30 full deals of one row of games.jsonl."""
    return [record for record in _GAMES if record["row"] == row]


def fresh_deals(row, size=200, seed=2028):
    """More deals like those of a row, with the seats taking turns to be the side."""
    like = deals_of(row)[0]
    rules = hl.State.from_record(like).rules
    return [
        hl.State.random(rules, seed, index=index).to_record()
        | {"side": [(seat + index) % rules.players for seat in like["side"]]}
        for index in range(size)
    ]


def rotated(record):
    """The same deal and question, with everyone one seat further round."""
    hands = record["hands"]
    moved = {key: (record[key] + 1) % len(hands) for key in ("dealer", "leader") if key in record}
    side = [(seat + 1) % len(hands) for seat in record["side"]]
    return record | moved | {"hands": hands[-1:] + hands[:-1], "side": side}


def assert_agrees(solution, record):
    """Both pairs of bounds are proven, so some value must lie within both."""
    low = record.get("value", record.get("low", -inf))
    high = record.get("value", record.get("high", inf))
    assert max(solution.low, low) <= min(solution.high, high), f"{solution} for {record}"


def assert_line_reaches_value(solution, state, side):
    """For a deal whose value is not on record. A search that was cut off has no line to check."""
    if solution.value is None:
        return
    state = state.copy()
    for card in solution.line:
        state.push(card)
    counted = side[:1] if state.rules.partners == "pooled" else side  # Each has the pair's score.
    assert not state.is_over or sum(state.scores[seat] for seat in counted) == solution.value
