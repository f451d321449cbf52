"""What each release wrote opens, whole. It wrote every file in its folder but `endings.txt`."""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import heartless as hl
from heartless import study
from heartless.formats import read_deals
from samples import read_records, shared_file

STORED = Path(__file__).parent / "0.1.0"
LATER = STORED.with_name("0.2.0")
PICKLES = sorted(STORED.parent.glob("*/pickles/*.pickle"))
ENDING = hl.State.parse("N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..", leader="W")


def unpickled(name, stored=STORED):
    return pickle.loads((stored / "pickles" / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize(("name", "stored"), [("released", STORED), ("released-0.2.0", LATER)])
def test_these_are_the_shared_samples(name, stored):
    shared = shared_file(name)
    for path in filter(Path.is_file, shared.rglob("*")):
        assert (stored / path.relative_to(shared)).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "pbn"])
def test_deals_open_in_each_format(suffix):
    states = [hl.State.from_record(e.record()) for e in read_deals(STORED / f"deals.{suffix}")]
    assert [state.to_record() for state in states] == read_records(STORED / "deals.jsonl")


def test_a_saved_match_resumes():
    (record,) = read_records(STORED / "match.jsonl")
    match = hl.Match.from_records([record])
    assert (match.seed, match.state.turn, match.state.trick) == (7, 2, ("2C", "3C", "9C"))
    assert match.to_records() == [record]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("study", {"rules": "polignac", "count": 12, "job": "moves"}),
        (
            "study-of-a-file",
            {"deals": STORED / "endings.txt", "leader": "W", "options": {"slam": "none"}},
        ),
    ],
)
def test_a_study_is_known_again_and_left_as_it_was(name, arguments, tmp_path):
    folder = shutil.copytree(STORED / name, tmp_path / name)
    found = study.run(folder, **arguments)
    assert (found.missing, found.answered + found.bad) == (0, len(pq.read_table(folder)))
    assert pq.read_table(folder) == pq.read_table(STORED / name)


def test_a_study_gives_the_report_that_it_gave():
    assert study.report(STORED / "study") == unpickled("report")


@pytest.mark.parametrize("path", PICKLES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_pickle_opens_where_nothing_is_imported_yet(path):
    program = "import pickle, sys; pickle.load(sys.stdin.buffer)"
    subprocess.run([sys.executable, "-c", program], input=path.read_bytes(), check=True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("advice", hl.Advice(hl.Cards("3D"), 2.566666666666667, 1.2211576694431587, 0.0)),
        ("card", hl.Card("QS")),
        ("cards", hl.Cards("2C QS XH")),
        ("estimate", hl.Estimate(1.1666666666666667, -1.0143345671171156, 3.347667900450449)),
        ("playouts", hl.playouts),
        ("rules", hl.Rules("spot", players=5, values={"7C": 7}, joker=True, widow="first")),
        ("trick", hl.Trick(0, ("2C", "AC", "5C", "7C"), 1)),
    ],
)
def test_a_pickled_value_is_equal_to_a_new_one(name, expected):
    found = unpickled(name)
    assert (type(found), found) == (type(expected), expected)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("batch", "<Batch of 3 rows of hearts, seed 5>"),
        ("bot", "Bot(seed=4, level='normal', samples=10)"),
        ("error", "IllegalMove('x')"),
        ("match", "<Match of basic, on deal 3, totals [7, 16, 3, 26]>"),
        ("solution", "value 3, line 9H TH JH AS QS KS 5S 2S 4S 7S 7H KD 5H 3C KH, 43 nodes"),
        ("solutions", "best=array([33], dtype=int8), nodes=array([39])"),
        ("solver", "Solver(memory_mb=32, threads=1)"),
        ("standings", "<Standings after 3 deals: 1.17 ± 2.18, 8.28 ± 0.73>"),
        ("state", "'plays': '2C 4C TC 6C AC JC 3C 5D QD 2D 3D 7D'"),
        ("view", "seat 3, play, holding 4C 5C 9C TC QC KC AC 3D 9D QD KD>"),
    ],
)
def test_a_pickled_value_shows_what_it_showed(name, expected):
    assert expected in repr(unpickled(name))


def test_a_pickled_environment_plays_on():
    env = unpickled("env")
    assert env.agent_selection == "player_2"
    env.step("2C")
    assert env.unwrapped.deal.trick == ("2C",)


def test_pickled_entries_give_their_deals():
    entry = unpickled("entry")
    assert entry.place == "deals.pbn:13"
    assert entry.record() == json.loads((STORED / "deals.json").read_bytes())[0]
    entries = unpickled("entries")
    with pytest.raises(hl.InvalidDeal, match="<stream>:1: this is not plain text"):
        entries.pop("bad").record()
    assert [hl.State.from_record(each.record()) for each in entries.values()] == [ENDING] * 4
    assert entries["csv"].notes == ("these columns are only kept as notes: 'by'",)


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "pbn"])
def test_later_deals_open_in_each_format(suffix):
    states = [hl.State.from_record(e.record()) for e in read_deals(LATER / f"deals.{suffix}")]
    assert [state.to_record() for state in states] == read_records(LATER / "deals.jsonl")


def test_a_later_match_resumes_from_its_file_and_from_its_pickle():
    match = hl.Match.from_records([entry.record() for entry in read_deals(LATER / "match.jsonl")])
    assert match.to_records() == read_records(LATER / "match.jsonl")
    assert (
        repr(unpickled("match", LATER)) == "<Match of hearts, on deal 3, totals [15, 20, 75, 42]>"
    )


def test_later_studies_are_known_again(tmp_path):
    folder = shutil.copytree(LATER / "study-moves", tmp_path / "moves")
    found = study.run(folder, rules="polignac", count=20, seed=1, job="moves", fixed={"S": "JS"})
    assert (found.answered, found.missing) == (20, 0)
    assert pq.read_table(folder) == pq.read_table(LATER / "study-moves")
    assert study.report(LATER / "study-own-job").values[8].deals == 20


def test_later_pickles_hold_what_they_held():
    def value(name):
        return unpickled(name, LATER)

    first = read_records(LATER / "deals.jsonl")[0]
    assert value("state").to_record() == value("entry").record() == first
    assert value("advice").chances["queen"] == 0.378
    assert repr(value("batch")) == "<Batch of 6 matches of omnibus, seed 2>"
    assert repr(value("bot")) == "Bot(seed=4, level='beginner')"
    assert value("remembered").to_record()["taken"] == ["", "QH", "", "JH KH AH"]
    assert value("review").to_dict()["decisions"][0]["grade"] == "blunder"
    assert repr(value("summary")) == "<Summary of hearts: North 0, East 0, South 0, West 13>"
    assert value("view").hand == hl.Cards("3C 4C 5C 9C TC AC 2D 4D 4H 4S 5S TS")
    entries = {name: hl.State.from_record(e.record()) for name, e in value("entries").items()}
    assert entries["tricks"].plays == entries["json"].plays == ("4S", "KS", "5S", "2S")
    assert entries["table"].trick == ("4S",)
