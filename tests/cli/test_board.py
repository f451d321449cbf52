"""How `heartless board` refuses to start. The server itself is tested in tests/board."""

import socket
import sys

import pytest

from heartless._extras import install_command


def test_without_the_extra_it_says_what_to_install(run, monkeypatch):
    monkeypatch.delitem(sys.modules, "heartless.board._server", raising=False)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    outcome = run("board")
    assert (outcome.status, outcome.out) == (2, "")
    assert install_command("board") in outcome.err


def test_a_missing_file_and_a_port_in_use_are_named(run, tmp_path):
    pytest.importorskip("fastapi")
    assert "none.pbn: No such file" in run("board", tmp_path / "none.pbn").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run("board", "--port", port, "--no-browser")
    assert (outcome.status, outcome.out) == (2, "")
    assert f"cannot listen on port {port}" in outcome.err
