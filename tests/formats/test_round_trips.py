"""Whatever we write, in every format and game, reads back equal."""

import io
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from heartless.formats import read_deals, write_deals

FORMATS = ["jsonl", "json", "csv", "pbn"]


@st.composite
def under_way(draw, game):
    """A deal at any point of its passing, bidding or play."""
    rules = hl.Rules(game, **draw(strategies.games(game)).options)
    rng = draw(strategies.shufflers)
    state = hl.State.random(
        rules,
        rng.randrange(1000),
        dealer=rng.randrange(rules.players),
        passing=rng.choice([None, "1 left", "2 right"]),
        bidding=rules.capot_bids and rng.random() < 0.7,
    )
    for _ in range(rng.choice([0, 1, 2, 9, 14, 30, 99])):
        if not state.is_over:
            state.push(rng.choice(state.legal_moves()))
    return state


def states(game):
    return under_way(game) | strategies.positions(game).map(hl.State.from_record)


@pytest.mark.parametrize("game", model.GAMES)
@settings(max_examples=20)
@given(data=st.data())
def test_a_file_reads_back_as_the_records_that_were_written(game, data):
    notes = st.fixed_dictionaries({}, optional={"meta": strategies.json_values, "side": st.just(1)})
    records = [
        hl.State.from_record(state.to_record() | data.draw(notes)).to_record()
        for state in data.draw(st.lists(states(game), min_size=1, max_size=3))
    ]
    for name in FORMATS:
        file = io.BytesIO()
        write_deals(records, file, name)
        entries = list(read_deals(io.BytesIO(file.getvalue())))
        assert [hl.State.from_record(entry.record()).to_record() for entry in entries] == records
        assert not any(entry.notes for entry in entries)


@pytest.mark.parametrize("game", model.GAMES)
@settings(max_examples=25)
@given(data=st.data())
def test_a_diagram_reads_back_as_the_same_state(game, data):
    state = data.draw(states(game))
    assert hl.State.parse(str(state)) == hl.State.parse(str(state), state.rules) == state


@pytest.mark.parametrize("name", FORMATS)
def test_a_long_note_reads_back(name, tmp_path):
    notes = "".join(Random(1).choices('a "\\\n#;{}é', k=200_000))
    path = tmp_path / f"deals.{name.upper()}"
    write_deals(hl.State.random(seed=1).to_record() | {"meta": notes}, path)
    assert [entry.record()["meta"] for entry in read_deals(path)] == [notes]


def test_a_file_is_replaced_only_when_every_deal_is_written(tmp_path):
    path, state = tmp_path / "deals.csv", hl.State.random(seed=1)
    write_deals([state] * 2, path)
    before = path.read_bytes()
    write_deals((entry.record() for entry in read_deals(path)), path)
    with pytest.raises(hl.InvalidDeal, match="deal 2: meta cannot be written"):
        write_deals([state, state.to_record() | {"meta": {1, 2}}], path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "cause"), [("deals.cvs", "did you mean 'csv'"), ("no/deals.csv", "No such file")]
)
def test_a_path_that_cannot_be_written_is_refused(name, cause, tmp_path):
    with pytest.raises(hl.HeartlessError, match=cause):
        write_deals([], tmp_path / name)
