"""Programs tell errors apart by `code`, which stays the same wherever the error comes from."""

import pickle
import re

import pytest

import heartless as hl
from heartless import rl
from heartless._game.options import OPTIONS
from heartless.formats import read_deals, write_deals
from samples import ROOT

# East has no club, and South nothing but hearts and 3♣.
DEAL = "N:.2.AKQJT9.876542 AKQJT.3.8765432. .AKQJT987654..93 98765432...AKQJT"
ENDING = "N:.2..9 .3..2 .5..3 .4..4"

REFUSALS = [
    ("must-lead-lowest-club", hl.State.parse(DEAL), "4C"),
    ("must-lead-club", hl.State.parse(DEAL, hl.Rules(opening="any-club")), "AD"),
    ("penalty-on-first-trick", hl.State.parse(DEAL, plays="2C"), "QS"),
    ("must-follow-suit", hl.State.parse(DEAL, plays="2C 2D"), "AH"),
    ("hearts-not-broken", hl.State.parse(ENDING, leader="S", broken=False), "5H"),
    ("not-in-hand", hl.State.parse(DEAL), "AC"),
    ("not-in-pack", hl.State.parse(DEAL), "XH"),
    ("already-played", hl.State.parse(DEAL, plays="2C"), "2C"),
    ("bidding-not-open", hl.State.parse(DEAL), "capot"),
    ("must-bid", hl.State.random("polignac", 1, bidding=True), "7C"),
]


def code_of(call, *arguments, **keywords):
    with pytest.raises(hl.HeartlessError) as caught:
        call(*arguments, **keywords)
    assert pickle.loads(pickle.dumps(caught.value)).code == caught.value.code
    return caught.value.code


@pytest.mark.parametrize(("code", "state", "move"), REFUSALS, ids=[each[0] for each in REFUSALS])
def test_a_refused_move_has_one_code_in_a_state_a_batch_and_a_record(code, state, move):
    assert code_of(state.push, move) == code
    assert code_of(hl.Batch.from_states([state]).step, [hl.Card(move)]) == code
    key = "bids" if state.phase == "bidding" else "plays"
    record = state.to_record() | {key: [*state.plays, move]}
    assert code_of(hl.State.from_record, record) == code


def test_the_code_survives_an_environment_and_an_arena():
    env = rl.env()
    env.reset(seed=7)
    assert code_of(env.step, "KC") == "must-lead-lowest-club"
    assert code_of(hl.arena, [lambda view: "capot"] * 2) == "bidding-not-open"


def test_the_other_causes_have_their_codes(tmp_path):
    passing, over = (
        hl.State.parse(DEAL, passing="left"),
        hl.State.parse("A... K... Q...", leader=0, plays="AS KS QS"),
    )
    passing.push("2C")
    for code, call, *arguments in [
        ("already-passed", passing.push, "2C"),
        ("deal-over", over.push, "2C"),
        ("deal-over", over.view),
        ("deal-over", hl.solve, over),
        ("deal-over", hl.can_avoid, over),
        ("not-a-card", over.push, "ZZ"),
        ("no-move-to-undo", hl.State.parse(DEAL).pop),
        ("out-of-turn", hl.Bot().choose, hl.State.parse(DEAL).view("E")),
        ("not-in-play", hl.solve, passing),
        ("no-slam-question", hl.can_slam, hl.State.random("black-maria")),
        ("deal-not-over", hl.Match().score_deal),
        ("no-slam-to-choose", hl.Bot().choose_slam, hl.Match()),
        ("unknown-game", hl.Rules, "bridge"),
        ("unknown-option", hl.State.from_record, {"hands": [], "options": {"trumps": 1}}),
        ("newer-format", hl.State.from_record, {"version": 99}),
        ("too-large", hl.Batch, "hearts", 10**13),
        ("no-such-row", hl.Batch("hearts", 1).__getitem__, 1),
        ("file-error", list, read_deals(tmp_path / "missing")),
        ("file-error", write_deals, over, tmp_path / "no" / "folder.csv"),
        ("invalid-deal", hl.State.from_record, {}),
    ]:
        assert code_of(call, *arguments) == code


def test_the_manual_lists_every_code():
    text = "".join(path.read_text("utf-8") for path in ROOT.glob("python/**/*.py"))
    codes = {*re.findall(r'code(?:: str)? ?= ?"([a-z-]+)"', text), *(each[0] for each in REFUSALS)}
    core = "".join(path.read_text("utf-8") for path in ROOT.glob("cpp/**/*.[ch]pp"))
    codes |= set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', core)) - {*hl.GAMES, "no-bid", "sans-serif"}
    calls = (ROOT / "cpp/calls/engine.cpp").read_text("utf-8")
    codes -= set(re.findall(r'{"([a-z-]+)", \w+, {', calls))
    codes -= {choice for option in OPTIONS.values() for choice in option.choices}
    manual = "".join(
        (ROOT / "docs" / page).read_text("utf-8") for page in ("api.md", "board-api.md", "calls.md")
    )
    assert len(codes) > 20
    assert {code for code in codes if f"`{code}`" not in manual} == set()
