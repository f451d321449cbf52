"""Programs built outside the tree, against an installed copy, give what Python gives."""

import os
import shutil
import subprocess

import pytest

import heartless as hl
from samples import ROOT

PREFIX = os.environ.get("HEARTLESS_PREFIX")

pytestmark = pytest.mark.skipif(not PREFIX, reason="needs HEARTLESS_PREFIX: see `.ci/run package`")


def output_of(folder, program, tmp_path):
    shutil.copytree(ROOT / folder, tmp_path, dirs_exist_ok=True)
    for flags in (["-B", "build", f"-DCMAKE_PREFIX_PATH={PREFIX}"], ["--build", "build"]):
        subprocess.run(["cmake", *flags], cwd=tmp_path, check=True)
    return subprocess.check_output([tmp_path / "build" / program], encoding="utf-8").splitlines()


def answers(game):
    rules = hl.Rules(game)
    yield "pack", rules.pack
    yield "queen", [rules.queen, rules.hand_size]
    state = hl.State.random(rules, 5, 9, dealer=1, passing=True, bidding=game == "polignac")
    turn = 0
    while state.phase != "play" or len(state.hands[0]) > 4:
        bot = hl.Bot(level=hl.Bot.LEVELS[turn % 5], seed=2)
        state.push(bot.choose(state.view(totals=[3] * rules.players)))
        turn += 1
    yield from (("plays", state.plays), ("trick", state.trick), ("taken", state.taken[0]))
    yield "seats", [state.turn, state.leader]
    yield "strong", [hl.Bot(level="strong", seed=2).choose(state.view())]
    for each in hl.Bot(seed=0, level="strong").advise(state.view()):
        yield "advice", [each.moves[0], each.expected * 1000]
    yield "from-state", hl.playouts(state, 3, seed=4).flat
    yield "from-rules", hl.playouts(rules, 3, seed=4).flat
    yield from (("move", [c, s.value]) for c, s in hl.solve_moves(state, [0, 1]).items())
    yield "avoid", [hl.can_avoid(state, 0, "QS AD")]
    if game == "hearts":
        yield "slam", [hl.can_slam(state, 0)]
    yield "value", [hl.solve(state).value]
    yield "pop", [state.pop()]


def test_every_call_agrees_with_python_and_bad_input_is_refused(tmp_path):
    lines = output_of("tests/cpp", "answers", tmp_path)
    expected = [each for game in hl.GAMES for each in answers(game)] + [("dealt", hl.Cards("2C"))]
    assert lines[: len(expected)] == [
        " ".join([key, *(str(int(each)) for each in numbers)]) for key, numbers in expected
    ]
    assert [line.split()[0] for line in lines[len(expected) :]] == ["refused"] * 19


def views():
    passes = {"passing": "left", "passed": "QS AS TH", "received": "2D 3D 4H"}
    told = hl.View("hearts", 2, "AQ2.T93.J84.KJ52", **passes, plays="2C 9C AC 3C")
    past = {"gone": "2C 9C AC 3C", "trick": "5D", "voids": {3: "S"}, "totals": [1, 2, 3, 4]}
    for view in (told, hl.View.from_memory("hearts", 2, "AQ2.T93.J84.KJ5", **past)):
        yield from (*view.sample(seed=3, index=1).hands, "equal")
    match = hl.Match("basic", 4, deals=[hl.State.random("basic", 9)], totals=[10, 0, 5, 0])
    while not match.is_over:
        while not match.state.is_over:
            match.state.push(match.state.legal_moves()[-1])
        match.score_deal()
    yield from (*match.totals, *match.winners)


def test_the_game_alone_has_views_and_matches_which_agree_with_python(tmp_path):
    assert output_of("tests/cpp", "views", tmp_path) == [
        *map(str, views()),
        "the seat must be a seat from 0 to 3, not 4",
        "totals needs one entry for each of 4 seats: [1, 2]",
        "there is no move number 99",
        "each of voids must be a seat from 0 to 3 or N, E, S or W, not '9'",
        "it is not the next deal of this match",
    ]


def test_the_example_prints_what_the_manual_says(tmp_path):
    manual = (ROOT / "docs" / "cpp.md").read_text("utf-8")
    assert "\n".join(["```text", *output_of("examples/cpp", "tour", tmp_path), "```"]) in manual
