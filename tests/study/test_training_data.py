"""Studies that grow, the user's own jobs, and reading a study back as arrays."""

import json
import threading

import duckdb
import numpy as np
import pyarrow.parquet as pq
import pytest

import heartless as hl
from heartless import study
from heartless.study._folder import Folder

ENDING = hl.State.parse("N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..", leader="W")
DEALT = {"rules": hl.Rules("polignac", players=6), "seed": 5, "memory_mb": 4}


def test_a_count_may_grow_and_only_the_new_deals_are_done(run, rows, out, tmp_path):
    run(count=5, **DEALT)
    first = pq.read_table(out).to_pylist()
    assert run(count=12, **DEALT | {"seed": None}).answered == 12
    assert pq.read_table(out).to_pylist()[:5] == first
    run(count=12, out=tmp_path / "at-once", **DEALT)
    assert rows(out) == rows(tmp_path / "at-once")
    with pytest.raises(hl.HeartlessError, match="count 12, not 5"):
        run(count=5, **DEALT)
    with pytest.raises(hl.HeartlessError, match="seed 5, not 6"):
        run(count=20, **DEALT | {"seed": 6})
    assert study.report(out).deals == 12


def test_a_job_of_ones_own_gives_its_columns_and_its_labels(run, out):
    bot = hl.Bot(level="easy", seed=1)

    def job(state):
        odds = bot.policy(hl.Batch.from_states([state]))[0]
        return {"card": bot.choose(state.view()), "odds": odds, "value": "QS" in state.hands[0]}

    found = run(count=40, seed=2, passing="left", job=job)
    batch = hl.Batch("hearts", 40, 2, passing="left")
    assert found.values[1].deals == sum("QS" in state.hands[0] for state in batch)
    assert (found.answered, found.missing) == (40, 0)
    observations, labels, masks, indexes = study.arrays(out, "odds")
    assert np.array_equal(observations, batch.observe())
    assert np.array_equal(masks, batch.legal_mask())
    assert (labels.dtype, labels.tolist()) == (np.float32, bot.policy(batch).tolist())
    assert indexes.tolist() == list(range(40))
    assert study.arrays(out, "card").labels.tolist() == bot.choose_batch(batch).tolist()
    with pytest.raises(hl.InvalidQuestion, match="did you mean 'odds'"):
        study.arrays(out, "odd")


def numbered(count):
    return [ENDING.to_record() | {"meta": index} for index in range(count)]


def test_columns_that_come_late_or_widen_reach_every_file(run, out):
    def job(state):
        return (
            {"value": 0.5, "late": [[1, 2]]} if state.meta == 2004 else {"value": 1, "none": None}
        )

    found = run(numbered(2005), job=job)
    assert found.mean[0] == pytest.approx(2004.5 / 2005)
    assert len({str(pq.read_schema(path).remove_metadata()) for path in out.glob("*.parquet")}) == 1
    assert duckdb.sql(f"select sum(value) from '{out}/*.parquet'").fetchall() == [(2004.5,)]
    assert study.arrays(out, "late").labels.tolist() == [[[1, 2]]]
    study.plot(found)


def test_a_widening_that_was_cut_short_is_finished(run, out):
    def job(state):
        return {"value": 1}

    run(numbered(3), job=job)
    folder = Folder(out)
    with folder.claimed(plan := folder.held_plan()):
        folder._write_plan(plan, folder.schema().append(folder.schema().field(0).with_name("z")))
    assert run(numbered(3), job=job).damaged == ()
    assert pq.read_table(out / "part-0000000.parquet").select(["value", "z"]).to_pylist()[0] == {
        "value": 1,
        "z": None,
    }


def test_deals_on_which_the_job_fails_are_named_and_tried_again(run, out, tmp_path):
    def job(state):
        with open(tmp_path / str(state.meta)) as file:
            return {"text": file.read()}

    for name in "02":
        (tmp_path / name).write_text(name)
    [error] = run(numbered(3), job=job).errors
    assert error.startswith("deal 1: FileNotFoundError in job, line ")
    assert study.arrays(out).indexes.tolist() == [0, 2]
    (tmp_path / "1").write_text("late")
    assert run(numbered(3), job=job).bad == 0
    assert study.arrays(out).labels.tolist() == ["0", "late", "2"]


@pytest.mark.parametrize(
    ("job", "reason"),
    [
        (lambda state: 3, "must return a dict"),
        (lambda state: {"index": 3}, "a column 'index' already"),
        (lambda state: {"it": state}, "column 'it' cannot be stored"),
        (lambda state, lock=threading.Lock(): {}, "cannot be sent to workers"),  # noqa: B008
    ],
)
def test_a_job_that_can_give_no_row_leaves_no_folder(run, out, job, reason):
    with pytest.raises(hl.HeartlessError, match=reason):
        run(count=2, job=job)
    assert not out.exists()


def test_a_column_of_two_kinds_is_refused(run):
    with pytest.raises(hl.HeartlessError, match=r"the job.* column"):
        run(numbered(4), job=lambda state: {"it": "a" if state.meta else 1})


def test_the_command_takes_a_job_from_a_module_and_a_worker_must_have_it(start, tmp_path, cluster):
    (tmp_path / "jobs.py").write_text("def seat(state):\n    return {'value': state.turn}\n")
    flags = ["run", "--count=6", "--seed=1", "--job=jobs:seat", "--json"]
    far = start(*flags, "--out=far", "--scheduler", cluster.address, cwd=tmp_path)
    assert "cannot load the job: ModuleNotFoundError" in far.communicate()[1]
    near = start(*flags, "--out=near", "--workers=1", cwd=tmp_path)
    assert json.loads(near.communicate()[0])["job"] == "jobs:seat"
    assert study.arrays(tmp_path / "near").labels.tolist() == hl.Batch("hearts", 6, 1).turn.tolist()


def test_the_labels_of_moves_are_each_cards_value(run, out):
    run([ENDING, {"hands": "nonsense"}], job="moves")
    observations, [labels], [mask], _ = study.arrays(out)
    assert np.array_equal(observations, [ENDING.view().observe()])
    assert np.array_equal(~np.isnan(labels), mask)
    values = {card: found.value for card, found in hl.solve_moves(ENDING).items()}
    assert {card: labels[int(card)] for card in values} == values


def test_a_value_is_observed_by_the_side_that_it_is_about(run, out):
    run([ENDING], side="S")
    observations, labels, *_ = study.arrays(out)
    assert np.array_equal(observations, [ENDING.view("S").observe()])
    assert labels.tolist() == [hl.solve(ENDING, "S").value]


def test_tables_of_different_sizes_make_no_array(run, out):
    run([ENDING, hl.State.parse("A... K... Q...", leader=0)])
    with pytest.raises(hl.HeartlessError, match="number of seats"):
        study.arrays(out)


@pytest.mark.parametrize("flag", ["--game=spot", "--leader=N", "--option=queen=7"])
def test_the_command_says_when_a_record_overrules_a_flag(start, tmp_path, cluster, flag):
    (tmp_path / "deal.json").write_text(json.dumps(ENDING.to_record() | {"options": {"queen": 5}}))
    runner = start(
        "run", "deal.json", flag, "--out=out", "--scheduler", cluster.address, cwd=tmp_path
    )
    note = flag.rpartition("=")[0].replace("=", " ")
    assert f"note: {note} is not used for a record that has its own" in runner.communicate()[1]
