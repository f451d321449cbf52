"""A new pickle names public paths only, so the private modules are free to move."""

import io
import pickle

import pytest

import heartless as hl
from heartless import analysis, formats, rl, study
from played import BLUNDER, played
from samples import CASES

STATE = hl.State.from_record(played("hearts", passing="left"))
ENDING = hl.State.from_record(BLUNDER | {"plays": "5S"})
FILES = [
    b'{"hands": ["A...", "K...", "Q..."]}',
    b"deal,by\nA... K... Q...,Ann",
    b"A... K... Q...",
    b"%PDF",
]
ENTRIES = [next(formats.read_deals(io.BytesIO(content))) for content in FILES]


class PublicOnly(pickle.Unpickler):
    def find_class(self, module, name):
        assert not (module.startswith("heartless") and "._" in f"{module}.{name}"), (module, name)
        return super().find_class(module, name)


def again(value):
    pickled = pickle.dumps(value)
    assert b"_of" not in pickled
    return PublicOnly(io.BytesIO(pickled)).load()


@pytest.mark.parametrize("module", [hl, analysis, formats, rl, study], ids=lambda m: m.__name__)
def test_every_public_function_and_class(module):
    things = [getattr(module, name) for name in module.__all__]
    assert again(things) == things


def test_values_that_compare():
    values = [
        *(STATE, STATE.rules, STATE.passes, STATE.tricks, STATE.view(0), hl.State.to_record),
        *(hl.solve(ENDING), hl.Bot(seed=1).advise(ENDING.view())),
        *(analysis.summarize(ENDING), analysis.review(ENDING, samples=30)),
        study.report(CASES / "study-format-1"),
    ]
    assert again(values) == values


def test_values_that_do_not():
    standings = hl.arena([hl.Bot(level="simple")] * 2, deals=2)
    values = [
        hl.Match(),
        hl.Batch("hearts", 2),
        hl.Bot(),
        hl.Solver(),
        hl.solve_many([ENDING]),
        standings,
    ]
    assert repr(again(values)) == repr(values)
    (env := rl.env()).reset(seed=1)
    assert again(env).unwrapped.deal == env.unwrapped.deal


def test_entries_keep_their_deals_notes_and_faults():
    *good, bad = again(ENTRIES)
    assert [(e.place, e.notes, e.record()) for e in good] == [
        (e.place, e.notes, e.record()) for e in ENTRIES[:-1]
    ]
    with pytest.raises(hl.InvalidDeal, match="<stream>:1: this is not plain text"):
        bad.record()
