"""A write that fails loses nothing and leaves nothing, and no name can steer the terminal."""

import json
import os
import subprocess
import sys

import pytest

from played import BLUNDER
from samples import CASES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs resource limits and odd names")

ESCAPE = "\x1b]0;owned\x07\x9b2J\r"


def with_a_full_disk(folder, *arguments):
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    program = f"import resource, heartless.cli; {limit}; heartless.cli.main()"
    command = [sys.executable, "-B", "-c", program, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, input="", capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("page.html", ["review", json.dumps(BLUNDER), "--samples", 30, "--html"]),
        ("plot.png", ["study", "report", CASES / "study-format-1", "--plot"]),
    ],
)
def test_a_failed_write_leaves_the_old_file(tmp_path, name, arguments):
    (tmp_path / name).write_text("the old one")
    done = with_a_full_disk(tmp_path, *arguments, name)
    assert (done.returncode != 0, "File too large" in done.stderr) == (True, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "the old one"}


@pytest.mark.parametrize("flags", [[], ["--save", "match.jsonl"]])
def test_a_match_that_cannot_be_saved_leaves_no_file(tmp_path, flags):
    done = with_a_full_disk(tmp_path, "play", *flags)
    assert (done.returncode, os.listdir(tmp_path)) == (2, [])
    assert "cannot save the match" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", "deal{}.json"],
        ["solve", "deal{}.json"],
        ["advise", "deal{}.json", "--samples", "30"],
        ["review", "deal{}.json", "--samples", "30", "--html", "page{}.html"],
        ["show", "missing{}.json"],
        ["play", "--save", "match{}.jsonl"],
        ["play", "--resume", "deal{}.json"],
        ["study", "report", "folder{}"],
        ["arena", "simple", "module{}:name"],
    ],
    ids=lambda arguments: " ".join(arguments),
)
def test_an_escape_in_a_name_does_not_reach_the_terminal(run, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"deal{ESCAPE}.json").write_text(json.dumps(BLUNDER | {"plays": "5S"}))
    outcome = run(*(word.format(ESCAPE) for word in arguments))
    assert "owned" in outcome.out + outcome.err
    assert not set(outcome.out + outcome.err) & set("\x1b\x07\x9b\r")
