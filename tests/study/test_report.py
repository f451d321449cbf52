import json
import shutil
import sys
from xml.etree import ElementTree

import pyarrow.parquet as pq
import pytest

import heartless as hl
from heartless import study
from samples import CASES

NONE, THIRTEEN = (hl.State.parse(f"{card}... K... Q... J...", leader=0) for card in "2A")


def test_the_intervals_are_wilsons_and_students(run):
    report = run([NONE] * 8 + [THIRTEEN] * 2)
    assert list(report.values) == [0, 13]
    # From tables: 2 in 10 gives 0.0567 to 0.5098, and t is 2.262 with nine degrees of freedom.
    assert report.values[13] == pytest.approx((2, 0.2, 0.0567, 0.5098), abs=1e-4)
    assert report.mean == (2.6, 2.6)
    assert report.interval == pytest.approx((2.6 - 3.921, 2.6 + 3.921), abs=0.01)


def test_the_table_has_a_row_and_a_bar_for_each_value(run, start, out):
    run([NONE] * 8 + [THIRTEEN] * 2)
    table, _ = start("report", out).communicate()
    assert table.splitlines() == [
        "hearts: value; 10 deals",
        "",
        "  Value   Deals   Share    95% interval",
        "  0       8        80.0%   49.0% to 94.3%   " + "#" * 30,
        "  13      2        20.0%    5.7% to 51.0%   " + "#" * 8,
        "",
        "The mean is 2.60 (95% interval: -1.32 to 6.52).",
        "",
    ]


def test_an_answer_that_never_came_has_an_interval_too(run):
    report = run([NONE] * 10, job="avoid")
    assert report.values[0] == pytest.approx((0, 0, 0, 0.2775), abs=1e-4)


def test_a_deal_that_ran_out_of_time_counts_as_anything_within_its_bounds(
    run, start, out, tmp_path
):
    report = run([NONE, THIRTEEN, hl.State.random("spot", seed=1)], time_limit=0.002)
    row = pq.read_table(out).to_pylist()[2]
    assert (report.timed_out, report.unproven.deals, report.values[13].share) == (1, 1, 1 / 3)
    assert report.mean == ((13 + row["low"]) / 3, (13 + row["high"]) / 3)
    assert report.values[13].high > 0.9  # As for two in three.

    table, _ = start("report", out, out, "--plot", tmp_path / "plot.svg").communicate()
    assert table.count("1 deal ran out of time") == table.count("The mean is between") == 2
    labels = [text.text for text in ElementTree.parse(tmp_path / "plot.svg").iterfind(".//{*}text")]
    assert labels.count("out of") == 2
    with pytest.raises(hl.HeartlessError, match="in a study's folder"):
        study.plot(report, out / "plot.png")


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({}, "hearts: play by simple bots, side NS"),
        ({"players": 5}, "hearts, players=5: play by simple bots, side 0,2"),
    ],
)
def test_a_title_names_seats_by_the_compass_only_at_a_table_of_four(run, options, title):
    report = run(options=options, count=1, seed=1, job="play", level="simple", side=[0, 2])
    assert report.title == title


def test_a_plot_without_matplotlib_names_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(hl.HeartlessError, match=r'install .*"matplotlib>='):
        study.plot(run([NONE]))


def test_a_stored_study_of_format_1_opens_and_goes_on(run, out):
    shutil.copytree(CASES / "study-format-1", out)
    assert (study.report(out).answered, study.report(out).timed_out) == (6, 5)
    report = run(rules="polignac", count=6, seed=1, fixed={"S": "JS"}, side="S")
    assert report.title == "polignac, some cards fixed: value, side S"
    states = [hl.State.from_record(json.loads(str(text))) for text in pq.read_table(out)["record"]]
    stored = pq.read_table(CASES / "study-format-1")
    assert pq.read_table(out)["deal"] == stored["deal"]
    assert report.mean[0] == sum(hl.solve(state, "S").value for state in states) / 6


def test_a_later_format_is_refused(run, out):
    run([NONE])
    with pq.ParquetFile(out / "study.parquet") as file:
        table = file.read()
    later = table.replace_schema_metadata(table.schema.metadata | {b"heartless.format": b"2"})
    pq.write_table(later, out / "study.parquet")
    with pytest.raises(hl.HeartlessError, match="upgrade"):
        study.report(out)
