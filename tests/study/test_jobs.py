import json
from collections import Counter

import pytest

import heartless as hl
from heartless import study
from samples import cases

SMALL = hl.Rules("polignac", players=6)
ENDING = "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8.."
ENDING_RECORD = hl.State.parse(ENDING, leader="W").to_record()


def test_values_and_moves_are_those_of_the_brute_force_cases(run, rows, tmp_path):
    endings = cases("endings")[::4]
    for job in ("value", "moves"):
        run(endings, job=job, out=tmp_path / job)
        found = rows(tmp_path / job)
        assert [row["index"] for row in found] == list(range(len(endings)))
        for row, case in zip(found, endings, strict=True):
            assert row["value"] == row["low"] == row["high"] == case["value"]
            assert (row["game"], row["side"]) == (case["game"], sorted(case["side"]))
            assert hl.State.from_record(json.loads(row["record"])) == hl.State.from_record(case)
    assert [{move["card"]: move["value"] for move in row["moves"]} for row in found] == [
        case["moves"] for case in endings
    ]


def test_with_partners_the_side_is_the_pair_of_the_seat_to_play(run, rows, tmp_path):
    for form in ("separate", "pooled"):
        record = ENDING_RECORD | {"options": {"partners": form}}
        run([record], out=tmp_path / form)
        [row] = rows(tmp_path / form)
        assert (row["side"], row["value"]) == ([1, 3], hl.solve(hl.State.from_record(record)).value)

        run([record], job="play", level="easy", out=tmp_path / f"{form}-played")
        [row] = rows(tmp_path / f"{form}-played")
        assert row["value"] == row["scores"][1] + row["scores"][3] * (form == "separate")


def test_slams_are_those_of_the_cases(run, rows, out):
    positions = [case for case in cases("positions") if "slam" in case]
    run(positions, job="slams")
    assert {case["slam"] for case in positions} == {True, False}
    for row, case in zip(rows(out), positions, strict=True):
        assert row["slams"][case["slam_seat"]] == case["slam"]
        assert row["value"] == any(row["slams"])


def test_avoid_says_who_can_duck_the_queen(run, rows, out):
    run([ENDING_RECORD | {"side": [seat]} for seat in range(4)], job="avoid")
    assert [row["value"] for row in rows(out)] == [1, 1, 0, 1]


def test_bots_play_each_deal_out_the_same_way_every_time(run, rows, tmp_path):
    for name in "ab":
        run(
            count=8, seed=3, job="play", level="easy", passing="left", side="N", out=tmp_path / name
        )
    assert rows(tmp_path / "a") == rows(tmp_path / "b")
    for row in rows(tmp_path / "a"):
        state = hl.State.from_record(played := json.loads(row["played"]))
        assert (state.is_over, len(played["passes"])) == (True, 4)
        assert (row["scores"], row["value"]) == (state.scores, state.scores[0])


def test_seeded_deals_are_those_of_the_seed_and_every_reader_opens_them(run, rows, out):
    import duckdb
    import pandas
    import polars

    run(rules=SMALL, count=2100, seed=7, side=1, memory_mb=1)
    columns = ["index", "deal", "value"]
    expected = [tuple(row[name] for name in columns) for row in rows(out)]
    assert [index for index, *_ in expected] == list(range(2100))
    for index, deal, value in expected[::20]:
        state = hl.State.random(SMALL, 7, index)
        assert deal == " ".join(state.to_record()["hands"])
        assert value == hl.solve(state, 1, memory_mb=1).value
    assert list(pandas.read_parquet(out)[columns].itertuples(index=False)) == expected
    assert polars.read_parquet(out)[columns].rows() == expected
    assert duckdb.sql(f"select index, deal, value from '{out}/*.parquet'").fetchall() == expected


def test_fixed_cards_stay_and_the_others_fall_evenly(run, rows, out):
    hand, count = "AQ2.T93..KJ875", 1200
    fixed = {"S": hand, 0: "KS", "widow": "AH"}
    run(rules="widow", count=count, seed=1, fixed=fixed, job="avoid", time_limit=0)
    states = [hl.State.from_record(json.loads(row["record"])) for row in rows(out)]
    assert all(state.hands[2] >= hl.Cards(hand) for state in states)
    assert all("KS" in state.hands[0] and "AH" in state.widow for state in states)
    room = [11, 12, 1, 12, 3]
    for card in ("2C", "JS"):
        places = Counter(
            [card in cards for cards in (*state.hands, state.widow)].index(True) for state in states
        )
        expected = [count * free / sum(room) for free in room]
        chi_square = sum((places[n] - mean) ** 2 / mean for n, mean in enumerate(expected))
        assert chi_square < 18.5  # One time in a thousand, with four degrees of freedom.


def test_a_bad_deal_of_a_file_keeps_its_row_and_the_command_names_it(
    cluster, start, rows, out, tmp_path
):
    one, two = tmp_path / "one.txt", tmp_path / "two.txt"
    one.write_text(f"{ENDING}\n\nA... K...\n")
    two.write_text(f"{ENDING.replace('A2', 'A')}\n{ENDING}\n")
    process = start(
        "run", one, two, "--out", out, "--leader=W", "--scheduler", cluster.address, "--json"
    )
    answer, complaints = process.communicate()
    assert (process.returncode, json.loads(answer)["bad"]) == (2, 2)
    assert [line.split(": ")[0] for line in complaints.splitlines()] == [f"{one}:3", f"{two}:1"]
    assert [row["value"] for row in rows(out)] == [0, None, None, 0]
    assert "South has 3 cards" in rows(out)[2]["error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"count": None}, "a count"),
        ({"count": 0}, "count must be"),
        ({"deals": [], "count": None}, "no deal"),
        ({"deals": "missing.pbn", "count": None}, "No such file"),
        ({"deals": [{}]}, "count can only"),
        ({"deals": [ENDING_RECORD] * 2, "count": None, "side": 5}, "no deal can be answered"),
        ({"deals": [ENDING_RECORD], "count": None, "options": {"queen": "x"}}, "queen must be"),
        ({"job": "slam"}, "did you mean 'slams'"),
        ({"job": "slams", "rules": "black-maria"}, "slam"),
        ({"job": "avoid", "side": "NS"}, "one seat"),
        ({"job": "play", "time_limit": 1}, "time_limit can only"),
        ({"level": "easy"}, "level can only"),
        ({"side": 4}, "side"),
        ({"fixed": {"N": "QS", "E": "QS"}}, "QS is fixed twice"),
        ({"fixed": {"widow": "QS"}}, "room for 0"),
        ({"fixed": {"N": "XH"}}, "pack lacks"),
        ({"time_limit": -1}, "time_limit"),
        ({"workers": 0}, "workers"),
    ],
)
def test_a_study_that_makes_no_sense_is_refused_before_anything_is_written(arguments, cause, out):
    with pytest.raises(hl.HeartlessError, match=cause):
        study.run(out, **{"count": 5} | arguments)
    assert not out.exists()


def test_selfish_scores_are_those_of_the_cases_and_out_of_time_only_bounded(run, rows, tmp_path):
    endings = cases("selfish")[::6]
    run(endings, job="selfish", side=1, out=tmp_path / "short")
    found = [(row["scores"], row["value"]) for row in rows(tmp_path / "short")]
    assert found == [(case["selfish"], case["selfish"][1]) for case in endings]
    run(count=1, seed=1, job="selfish", time_limit=0, out=tmp_path / "long")
    [row] = rows(tmp_path / "long")
    assert (row["scores"], row["low"], row["high"], row["timed_out"]) == (None, 0, 26, True)
