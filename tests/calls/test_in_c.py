"""What is particular to the C library and to heartless-engine."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest

from faces import in_c, installed, program
from hard_deal import HARD_DEAL

ENDING = {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3}


@pytest.fixture(scope="module")
def piped():
    with in_c() as opened:
        yield opened


def solve_with(**keys):
    return json.dumps({"call": "solve", "record": ENDING | keys}).encode()


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b"{", "invalid-request"),
        (b"[]", "invalid-request"),
        (b'{"call": "games"} x', "invalid-request"),
        (b'{"call": "games"}\0{', "invalid-request"),
        (b'{"call": "\xff"}', "invalid-request"),
        (b'{"call": "\\ud800"}', "invalid-request"),
        (b'{"call": "games", "call": "about"}', "invalid-request"),
        (b'{"call": "solve", "time_limit": 1e999}', "invalid-request"),
        (b'{"call": "solve", "time_limit": 18446744073709551615}', "invalid-request"),
        (b"[" * 1_000_000, "invalid-request"),
        (b'{"a":' * 500_000, "invalid-request"),
        (b'"' + b"x" * 3_000_000, "invalid-request"),
        (b" " * 4_000_001 + b"{}", "too-large"),
        (b"1" * 20_000_000, "too-large"),
        (solve_with(plays="QS " * 1_000_000), "already-played"),
        (solve_with(hands=[""] * 500_000), "invalid-rules"),
        (solve_with(**{f"label {n}": 0 for n in range(200_000)}), "invalid-deal"),
        (solve_with(options={f"o{n}": 0 for n in range(200_000)}), "unknown-option"),
    ],
    ids=lambda value: str(value[:30]),
)
def test_a_malformed_huge_or_deep_request_gets_a_short_error_and_the_next_its_reply(
    piped, line, code
):
    piped.send(line)
    refusal = piped.receive()
    assert (refusal.keys(), refusal["code"]) == ({"code", "message"}, code)
    assert len(refusal["message"]) < 500
    assert piped.call("solve", record=ENDING)["value"] == 0


def test_lines_as_an_editor_saves_them_have_the_same_replies():
    def replies(text):
        return subprocess.run(program(), input=text, capture_output=True, check=True).stdout

    seeded = b'{"call": "deal", "seed": 18446744073709551615}'
    clean = replies(b'{"call": "about"}\n' + seeded + b"\n")
    assert b"hands" in clean
    assert replies(b'\xef\xbb\xbf{"call": "about"} \r\n\r\n' + seeded) == clean


def test_progress_comes_only_if_asked_for_and_a_search_can_be_stopped():
    with in_c("--threads", 2, "--memory-mb", 128) as piped:
        request = {"call": "solve", "record": HARD_DEAL.to_record(), "time_limit": 120}
        piped.send(request | {"stream": True, "each_card": False})
        told = [piped.receive()["progress"]]
        piped.send(b"stop")
        while "progress" in (reply := piped.receive()):
            told.append(reply["progress"])
        assert reply["value"] is None
        for before, after in pairwise([*told, reply]):
            assert before["low"] <= after["low"] < after["high"] <= before["high"]
        piped.send(request)
        piped.send(b"stop")
        assert piped.receive()["value"] is None
        assert piped.call("solve", record=ENDING)["value"] == 0


@pytest.mark.parametrize(
    "flags", [["--threads"], ["--threads", "-1"], ["--memory-mb", "1x"], ["x"]]
)
def test_bad_flags_get_the_usage(flags):
    done = subprocess.run(program(*flags), input=b"", capture_output=True, check=False)
    assert (done.returncode, done.stderr[:6]) == (2, b"usage:")


@pytest.mark.skipif(sys.platform != "linux", reason="needs nm for ELF")
def test_only_the_names_of_the_header_are_exported():
    (library,) = installed().glob("lib*/libheartless.so")
    listed = subprocess.check_output(["nm", "-D", "--defined-only", "-j", library], text=True)
    header = installed("include", "heartless.h").read_text("utf-8")
    assert len(listed.split()) == header.count("\nHEARTLESS_API ")
    assert all(f" {name}(" in header for name in listed.split())
