"""Brute force cannot check a full deal, so answers are held to each other and to the baseline."""

import pytest

import heartless as hl
from samples import ROOT, read_records

DEALS = read_records(ROOT / "bench" / "deals" / "deals-13.jsonl")
ENDINGS = read_records(ROOT / "bench" / "deals" / "endings-11.jsonl")
QUICK_DEALS = [deal for deal in DEALS if deal.get("baseline_nodes", 1e9) < 7e6]


def after_first_trick(deal):
    """The value of a deal, and the positions along the first trick of its line."""
    state = hl.State.from_record(deal)
    solution = hl.solve(state, deal["side"])
    states = []
    for card in solution.line[:4]:
        state.push(card)
        states.append(state.copy())
    return solution.value, states


def written(hand, suits):
    return ".".join("".join(str(c)[0] for c in hand if str(c)[1] == suit) for suit in suits)


@pytest.mark.long_search
@pytest.mark.parametrize("record", [*QUICK_DEALS, *ENDINGS[:12]])
def test_the_value_is_the_baselines(record):
    assert hl.solve(hl.State.from_record(record), record["side"]).value == record["value"]


@pytest.mark.long_search
@pytest.mark.parametrize("deal", QUICK_DEALS[::3])
def test_a_value_is_the_best_of_its_cards_values(deal):
    value, states = after_first_trick(deal)
    for state in (states[0], states[2]):
        card_values = []
        for card in state.legal_moves():
            state.push(card)
            card_values.append(hl.solve(state, deal["side"]).value)
            state.pop()
        best = min if state.turn in deal["side"] else max
        assert best(card_values) == value


@pytest.mark.parametrize("deal", QUICK_DEALS[1::2])
def test_the_ending_after_one_trick_keeps_the_value_with_clubs_and_diamonds_swapped(deal):
    value, (*_, state) = after_first_trick(deal)
    assert not any(state.scores)
    ending = {"hands": [written(hand, "SHCD") for hand in state.hands], "broken": False}
    swapped = hl.State.from_record({**ending, "leader": state.turn})
    assert hl.solve(swapped, deal["side"]).value == value


@pytest.mark.parametrize("deal", QUICK_DEALS[2::4])
def test_neither_threads_nor_a_small_table_change_a_value(deal):
    state = hl.State.from_record(deal)
    assert hl.solve(state, deal["side"], threads=3).value == deal["value"]
    assert hl.solve(state, deal["side"], memory_mb=1).value == deal["value"]


def test_many_deals_come_back_in_the_order_given():
    records = [*ENDINGS[12:16], *QUICK_DEALS[:3], *ENDINGS[16:18]]
    states = [hl.State.from_record(record) for record in records]
    found = hl.solve_many(states, sides=[record["side"] for record in records], threads=2)
    assert found.value.tolist() == [record["value"] for record in records]


def test_many_threads_leave_each_deal_the_memory_that_it_needs():
    deal = next(deal for deal in QUICK_DEALS if deal["value"] < 26)
    state, tiny = hl.State.from_record(deal), hl.State.parse("N:A... K... Q... J...", leader="N")
    alone = hl.solve(state, deal["side"])
    found = hl.solve_many([state, *[tiny] * 31], deal["side"], threads=32, memory_mb=64)
    assert found.value[0] == alone.value
    assert found.nodes[0] < 32 * alone.nodes  # At worst, every thread does all the work.


# Without the relaxed game's help, each of these takes many times as many nodes.
@pytest.mark.long_search
@pytest.mark.parametrize(
    ("game", "hands", "value", "most_nodes"),
    [
        ("joker", "A4.KQX864.85.K82 QJ8.A953.Q4.AQ75 T72.T7.AK763.643 K9653.J.JT92.JT9", 20, 5e5),
        ("spot", "KQJ982.T4.K.KQ75 64.K953.QT64.A93 AT75.AJ7.J973.86 3.Q862.A852.JT42", 66, 5e6),
    ],
    ids=["a heart that must beat the Joker", "very many holdings of hearts"],
)
def test_the_relaxed_game_keeps_helping(game, hands, value, most_nodes):
    solution = hl.solve(hl.State.from_record({"game": game, "hands": hands.split()}), 0)
    assert solution.value == value
    assert solution.nodes < most_nodes
