import json
import os
import re

import pytest

import heartless as hl
import model
from hard_deal import HARD_DEAL
from samples import CASES, cases

ENDING = "N:Q2.3.. K.A4.. A3.2.. 4.K5.."
# West holds every penalty card played so far, and only South's low heart can stop the slam.
FED = {
    "hands": ["..32.", ".K..2", ".2..3", ".Q.A."],
    "leader": 0,
    "taken": ["", "", "", "QS AH JH TH 9H 8H 7H 6H 5H 4H 3H"],
}


def model_value(record, side):
    return model.value(model.Position.from_record(record), side)


@pytest.mark.parametrize("name", ["endings", "positions"])
def test_json_gives_each_records_values_in_order(run, name):
    outcome = run("solve", CASES / f"{name}.jsonl", "--json", "--moves")
    assert (outcome.status, outcome.err) == (0, "")
    for answer, case in zip(outcome.objects, cases(name), strict=True):
        assert answer["low"] == answer["value"] == answer["high"] == case["value"]
        assert answer["moves"] == case["moves"]
        assert case["moves"][answer["best"]] == case["value"]


def test_json_has_the_documented_keys(run):
    [answer] = run("solve", ENDING, "--leader", "W", "--json", "--threads", 2).objects
    assert list(answer) == ["value", "low", "high", "best", "nodes", "seconds"]


@pytest.mark.parametrize(
    ("flags", "stated", "side"),
    [
        ([], {}, [3]),
        ([], {"side": [1]}, [1]),
        (["--side", "south"], {"side": [1]}, [2]),
        (["--side", "NS"], {}, [0, 2]),
        (["--side", "1,3"], {}, [1, 3]),
    ],
)
def test_the_side_is_the_flags_else_the_records_else_the_seat_to_play(run, flags, stated, side):
    record = {"hands": ENDING[2:].split(), "leader": 3} | stated
    [answer] = run("solve", json.dumps(record), "--json", *flags).objects
    assert answer["value"] == model_value(record, side)


def test_a_person_gets_each_seats_score_and_whether_it_can_duck(run):
    outcome = run("solve", ENDING, "--leader", "W")
    position = model.Position.from_record({"hands": ENDING[2:].split(), "leader": 3})
    assert "♠ Q 2" in outcome.out
    assert "Can shoot the moon Can duck Q♠" in outcome.words
    for seat, name in enumerate(["North", "East", "South", "West"]):
        duck = "yes" if model.can_avoid(position, seat, ["QS"]) else "no"
        assert f"{name} {model.value(position, [seat])} no {duck}" in outcome.words


def test_a_person_gets_the_cards_by_value_and_a_line_for_one_side(run):
    case = {"hands": ["AK.2..", "Q.3.2.", "..543.", ".5.76."], "leader": 0}
    assert model.card_values(model.Position.from_record(case), [0]) == {"2H": 0, "KS": 14, "AS": 14}
    words = run("solve", json.dumps(case), "--side", "N").words
    assert "best first: Score Cards 0 2♥ 14 A♠ K♠" in words
    assert re.search("Won by 1 >2♥ 3♥ .♦ 5♥ West 2 ", words)


def test_a_score_that_comes_from_a_slam_says_so_and_is_given_without_slams(run):
    words = run("solve", json.dumps(FED)).words
    assert model_value(FED, [0]) == 26
    assert f"North 26 * {model_value(FED | {'options': {'slam': 'none'}}, [0])} no" in words
    assert "the others feed West every penalty card" in words


def test_a_game_without_slams_is_not_asked_about_them(run):
    outcome = run("solve", ENDING, "--leader", "W", "--game", "black-maria")
    assert outcome.status == 0
    assert "moon" not in outcome.out


def test_a_person_gets_a_verdict_on_a_position_of_every_game(run):
    stated = cases("positions")[::8] + cases("endings")[::6]
    outcome = run("solve", stdin="\n".join(json.dumps(case | {"side": None}) for case in stated))
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.count("Can hold its score to") == len(stated)
    assert not re.search("unknown|between", outcome.out)


def test_a_finished_deal_shows_its_scores(run):
    words = run("solve", json.dumps(cases("deals")[1])).words
    assert "over: 13 for North, 5 for East, 6 for South, 2 for West." in words


def test_out_of_time_a_bound_is_not_shown_as_a_value(run):
    deal = json.dumps(HARD_DEAL.to_record())
    outcome = run("solve", deal, "--time-limit", 0.1)
    assert outcome.status == 0
    assert re.search(r"Seat 0 between -?\d+ and \d+", outcome.words)
    assert "--time-limit" in outcome.out
    assert "best first" not in outcome.out
    [answer] = run("solve", deal, "--time-limit", 0.05, "--json", "--moves").objects
    assert answer["value"] is None
    assert answer["low"] < answer["high"]
    assert set(answer["moves"].values()) == {None}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--time-limit", "0"], "--time-limit"),
        (["--time-limit", "nan"], "--time-limit"),
        (["--memory-mb", "0"], "--memory-mb"),
        (["--threads", "0"], "--threads"),
        (["--side", "7"], "side"),
    ],
)
def test_a_flag_that_makes_no_sense_is_named(run, flags, cause):
    outcome = run("solve", ENDING, "--leader", "W", *flags)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize("command", [["solve"], ["solve", "--json"], ["review"]])
@pytest.mark.parametrize(("flags", "cores"), [([], os.cpu_count()), (["--threads", 1], 1)])
def test_a_command_asks_for_every_core_unless_told(run, monkeypatch, command, flags, cores):
    asked, solver, review = [], hl._core.Solver, hl._core.review
    monkeypatch.setattr(hl._core, "Solver", lambda mb, n: asked.append(n) or solver(mb, n))
    monkeypatch.setattr(hl._core, "review", lambda *a: asked.append(a[6]) or review(*a))
    assert run(*command, ENDING, "--leader", "W", "--plays", "4S", *flags).status == 0
    assert {min(threads, os.cpu_count()) for threads in asked} == {cores}


def test_with_moves_the_position_may_take_all_the_time_and_its_best_card_is_valued(
    run, monkeypatch
):
    limits, solve, solve_moves = [], hl.Solver.solve, hl.Solver.solve_moves

    def noted(*args, time_limit, **more):
        limits.append(time_limit)
        return solve(*args, time_limit=time_limit, **more)

    monkeypatch.setattr(hl.Solver, "solve", noted)
    monkeypatch.setattr(
        hl.Solver, "solve_moves", lambda *args, **_: solve_moves(*args, time_limit=0)
    )
    [answer] = run("solve", ENDING, "--leader", "W", "--time-limit", 9, "--json", "--moves").objects
    assert limits == [9]
    assert answer["value"] is not None
    assert answer["moves"][answer["best"]] == answer["value"]


def test_selfish_play_gives_every_seats_score_after_each_card(run):
    flags = ("solve", "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..", "--leader", "W", "--selfish")
    (answer,) = run(*flags, "--json", "--moves").objects
    assert (answer["scores"], answer["moves"]["QS"]) == ([3, 0, 17, 0], [0, 0, 7, 13])
    shown = " ".join(run(*flags).out.split())
    assert "3 for North, 0 for East, 17 for South and 0 for West" in shown
    assert "Q♠ 0 0 7 13" in shown
    assert "takes no --side" in run(*flags, "--side", "N").err


def test_a_forecast_gives_every_seats_mean_score_after_each_card(run):
    flags = (
        "solve",
        "N:A2... Q5... K3... 64...",
        "--leader",
        "N",
        "--plays",
        "AS 5S",
        "--forecast",
    )
    (answer,) = run(*flags, "--json").objects
    assert answer["cards"] == {"KS": [0, 13, 0, 0], "3S": [0, 0, 13, 0]}
    assert "After K♠ 0.0 13.0 0.0 0.0 After 3♠ 0.0 0.0 13.0 0.0" in run(*flags).words
    assert "takes no --side" in run(*flags, "--side", "N").err


def test_selfish_play_that_runs_out_of_time_says_so(run):
    flags = ("solve", json.dumps(HARD_DEAL.to_record()), "--selfish", "--time-limit", 0.01)
    assert run(*flags, "--json").objects[0]["scores"] is None
    assert re.search(r"are\s+unknown\..*Time ran out", run(*flags).out, re.S)


def test_the_last_seat_to_pass_is_told_its_best_pass(run):
    state = hl.State.random("polignac", seed=1, passing="2 left")
    while len(state.waiting) > 1:
        state.push(state.legal_moves()[0])
    record, found = json.dumps(state.to_record()), hl.solve_pass(state)
    (answer,) = run("solve", record, "--json").objects
    assert (answer["value"], hl.Cards(answer["cards"])) == (found.value, found.cards)
    shown = " ".join(run("solve", record).out.split())
    assert re.search(rf"best pass is \S+ \S+ to North. It holds the score to {found.value}", shown)
    assert "give no --side" in run("solve", record, "--side", "N").err
