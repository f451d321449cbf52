"""The engine against deals whose results come from elsewhere."""

import pytest

import heartless as hl
import model
from heartless import _core
from samples import each_case, read_records, shared_file

pytestmark = pytest.mark.same_everywhere


@each_case("deals")
def test_a_deal_has_its_stated_legal_counts_and_scores(case):
    state = hl.State.from_record(case | {"plays": ""})
    for card, count in zip(case["plays"].split(), case["legal_counts"], strict=True):
        assert len(state.legal_moves()) == count
        state.push(card)
    assert state.is_over
    assert list(state.scores) == case["scores"]


@each_case("house-rules", "league-rules", having="scores")
def test_under_house_rules_a_deal_a_batch_and_every_kernel_give_the_stated_scores(case):
    state = hl.State.from_record(case)
    assert state.scores == model.Position.from_record(case).scores() == case["scores"]
    last = state.pop()
    rewards, _ = hl.Batch.from_states([state]).step([last])
    assert (-rewards[0]).tolist() == case["scores"]
    for kernel in _core.kernel_names():
        before = _core.use_kernels(kernel)
        scores = hl.playouts(state, 1, 0)
        _core.use_kernels(before)
        assert scores.tolist() == [case["scores"]]


@each_case("perft")
def test_perft_counts_the_legal_sequences(case):
    assert hl.perft(hl.State.from_record(case), case["depth"]) == case["perft"]


@pytest.mark.parametrize(("name", "count"), [("course-bots", 1358), ("openspiel", 26)])
def test_other_programs_deals_replay_with_their_scores(name, count):
    records = read_records(shared_file(f"records/{name}.jsonl"))
    assert len(records) == count
    for record in records:
        state = hl.State.from_record(record)
        assert state.is_over
        scores = record.get("scores") or model.Position.from_record(record).scores()
        assert list(state.scores) == scores, record
        assert (
            hl.State.from_record(record | {"hands": None, "leader": state.tricks[0].leader})
            == state
        )
