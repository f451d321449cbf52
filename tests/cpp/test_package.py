"""Programs built outside the tree, against an installed copy, give what Python gives."""

import json
import os
import shutil
import subprocess

import pytest

import heartless as hl
from heartless import analysis
from played import bots_deal
from samples import ROOT

PREFIX = os.environ.get("HEARTLESS_PREFIX")

pytestmark = pytest.mark.skipif(not PREFIX, reason="needs HEARTLESS_PREFIX: see `.ci/run package`")


@pytest.fixture(scope="module")
def output_of(tmp_path_factory):
    def built_and_run(folder, program):
        copy = tmp_path_factory.mktemp(program)
        shutil.copytree(ROOT / folder, copy, dirs_exist_ok=True)
        configure = ["-B", "build", f"-DCMAKE_PREFIX_PATH={PREFIX}"]
        for flags in (configure, ["--build", "build", "--target", program]):
            subprocess.run(["cmake", *flags], cwd=copy, check=True)
        return subprocess.check_output([copy / "build" / program], encoding="utf-8").splitlines()

    return built_and_run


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


def test_every_call_agrees_with_python_and_bad_input_is_refused(output_of):
    lines = output_of("tests/cpp", "answers")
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


def test_the_game_alone_has_views_and_matches_which_agree_with_python(output_of):
    assert output_of("tests/cpp", "views") == [
        *map(str, views()),
        "the seat must be a seat from 0 to 3, not 4",
        "totals needs one entry for each of 4 seats: [1, 2]",
        "there is no move number 99",
        "each of voids must be a seat from 0 to 3 or N, E, S or W, not '9'",
        "it is not the next deal of this match",
    ]


def test_the_example_prints_what_the_manual_says(output_of):
    manual = (ROOT / "docs" / "cpp.md").read_text("utf-8")
    assert "\n".join(["```text", *output_of("examples/cpp", "tour"), "```"]) in manual


def test_the_example_in_c_plays_the_deal_that_python_does(output_of):
    assert output_of("examples/c", "seat") == bots_deal()


def test_the_example_of_a_match_plays_resumes_and_reviews_as_python_does(output_of):
    def make_a_move(match):
        view = match.view()
        match.state.push(
            hl.Bot(level="beginner" if view.seat == 2 else "easy", seed=1).choose(view)
        )
        if match.state.is_over:
            match.score_deal()

    def spaced(items):
        return " ".join(map(str, items))

    match = hl.Match("hearts", seed=7)
    for _ in range(150):
        make_a_move(match)
    expected = [f"Resumed at: {spaced(match.totals)}"]
    while not match.is_over:  # This match is never saved, so resuming must change nothing.
        before = match.totals
        make_a_move(match)
    expected.append(f"Ended at: {spaced(match.totals)}")
    review = analysis.review(match.state, "S", totals=before, samples=200, time_limit=0)
    assert review.mistakes
    expected += [
        f"South's {spaced(each.played)} is a {each.grade}: better is {spaced(each.best)}"
        for each in review.mistakes
    ]
    assert output_of("examples/cpp", "match") == expected


@pytest.fixture(scope="module")
def engine(output_of):
    [text] = output_of("tests/cpp", "engine")
    return json.loads(text)


def lowest(view):
    return view.legal_moves()[0]


def deal_after(cards):
    state = hl.State.random(seed=5)
    for _ in range(cards):
        state.push(lowest(state))
    return state


def test_the_solver_answers_as_in_python(engine):
    state = deal_after(37)
    value, many = hl.solve(state).value, hl.solve_many([state] * 2, sides=[None, "NS"])
    assert engine["solver"] == {
        "told": [value, value],
        "many": [list(pair) for pair in zip(many.value, many.best, strict=True)],
        "value": hl.solve(state, 1).value,
        "best": value,
        "avoid": hl.can_avoid(state),
        "selfish": hl.solve_selfish(state),
        "perft": hl.perft(state, 5),
    }


def test_the_bot_answers_as_in_python(engine):
    bot, found = hl.Bot(level="easy", seed=3, samples=40), engine["bot"]
    view, passer = (
        deal_after(9).view(totals=[10, 20, 30, 40]),
        hl.State.random(seed=5, passing="left").view(),
    )
    assert found["choice"] == int(bot.choose(view))
    assert found["beliefs"] == bot.beliefs(view).tolist()
    assert found["holders"]["QS"] == bot.beliefs(view)[:, hl.Card("QS")].tolist()
    assert (found["pass"]["passing"], found["pass"]["pass_to"]) == ("left", [1, 1, 1])
    for key, advice in (
        ("advice", bot.advise(view)),
        ("pass", bot.advise(passer, choices=[passer.hand[:3]])),
    ):
        reasons = [choice.pop("reasons") for choice in found[key]["choices"]]
        assert [[reason["text"] for reason in own] for own in reasons] == [
            [reason.text for reason in each.reasons] for each in advice
        ]
        assert found[key]["choices"] == [
            {
                "cards": " ".join(map(str, each.moves)),
                **{name: round(getattr(each, name), 3) for name in ("expected", "error", "cost")},
                "chances": {name: round(chance, 3) for name, chance in each.chances.items()},
                "takes": {str(card): round(chance, 3) for card, chance in each.takes.items()},
            }
            for each in advice
        ]


def test_a_verdict_that_is_cancelled_still_has_an_error(engine):
    errors = [error for cost, error in engine["cancelled"] if cost > 0]
    assert errors
    assert all(0 < error < 5 for error in errors)


def test_the_arena_scores_as_in_python(engine):
    simple, searcher = hl.Bot(level="simple", seed=0), hl.Bot(seed=1, samples=2)
    for key, players, rules, duplicate in (
        ("bots", [searcher.choose, simple], hl.Rules(partners="pooled"), True),
        ("mixed", [lowest, searcher, simple], "polignac", False),
    ):
        standings = hl.arena(players, rules, deals=6, seed=4, duplicate=duplicate)
        assert engine["arena"][key]["scores"] == standings.scores.ravel().tolist()
        assert engine["arena"][key]["difference"] == list(standings.difference())
    assert engine["arena"]["stops with the deals done"]


def test_the_messages_are_those_of_python(engine):
    def message_of(call, *arguments, **options):
        with pytest.raises(hl.HeartlessError) as raised:
            call(*arguments, **options)
        return str(raised.value)

    state, bot = deal_after(1), hl.Bot(seed=0)
    assert engine["refusals"] == [
        message_of(hl.Solver, threads=0),
        message_of(hl.can_slam, state, 4),
        message_of(hl.solve_many, [state] * 2, sides=[None, 9]),
        message_of(hl.perft, state, -1),
        message_of(hl.Bot, level="strogn"),
        message_of(hl.Bot, level="simple", samples=5),
        message_of(hl.Bot, level="easy", time_limit=1e300),
        message_of(bot.advise, state.view(), choices=["2C"]),
        message_of(bot.choose_slam, hl.Match()),
        message_of(hl.arena, [bot, bot], deals=1),
        message_of(hl.arena, [lambda _: "XH", bot], seed=0),
        message_of(hl.arena([lowest] * 2, deals=2).difference, 2),
    ]
