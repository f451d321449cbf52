"""Who is answered, what is refused, and what is left running."""

import json
import os
import signal
import sys

import psutil
import pytest

from hard_deal import HARD_DEAL
from served import Served

HARD = HARD_DEAL.to_record()

watches_cpu = pytest.mark.skipif("WINEPREFIX" in os.environ, reason="Wine hides a child's time")


def every_call(board):
    paths = board.ask("GET", "/openapi.json").json["paths"]
    yield from (("GET", path) for path in ("/", "/openapi.json", "/nothing"))
    for path, methods in paths.items():
        yield from ((method.upper(), path.format(match_id="a", number=1)) for method in methods)


@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": None},
        {"Authorization": "Bearer "},
        {"Authorization": "Bearer é"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "example.test:PORT"},
        {"Host": "example.test:PORT", "Origin": "http://example.test:PORT"},
        {"Host": "127.0.0.1.example.test:PORT"},
        {"Host": "127.0.0.1:1"},
    ],
    ids=str,
)
def test_a_request_without_the_token_or_from_elsewhere_is_forbidden(board, headers):
    headers = {key: text and text.replace("PORT", str(board.port)) for key, text in headers.items()}
    for method, path in every_call(board):
        reply = board.ask(method, path, headers=headers)
        assert (reply.status, reply.json["code"]) == (403, "forbidden"), path


def test_the_token_may_be_in_the_address_and_the_host_may_be_localhost(board):
    host = f"localhost:{board.port}"
    headers = {"Authorization": None, "Host": host, "Origin": f"http://{host}"}
    assert board.ask("GET", "/api/games", headers=headers, token=board.token).status == 200
    assert board.ask("GET", "/api/games", headers=headers, token=board.token[:-1]).status == 403


def test_it_listens_on_loopback_alone(board):
    listening = [c.laddr for c in board.process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", board.port)]


def test_the_page_may_run_only_its_own_code_and_reach_only_the_board(board):
    page = board.ask("GET", "/")
    policy = dict(
        rule.split(" ", 1) for rule in page.headers["content-security-policy"].split("; ")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["connect-src"] == "'self'"
    assert policy["script-src"].startswith("'sha256-")
    assert "unsafe" not in str(policy)
    assert board.token not in page.text


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_size(board):
    assert board.ask("POST", "/api/read", headers={"Content-Length": "4000001"}).status == 413
    assert board.ask("POST", "/api/read", iter([b" " * 100_000] * 41)).status == 413


@pytest.mark.parametrize("name", ["..%2Fsecret", "..", "%2Fetc%2Fpasswd", "a.b", "A%5Cb"])
def test_a_match_id_names_no_other_file(board, name):
    assert board.ask("GET", f"/api/matches/{name}").status in (404, 422)


@watches_cpu
@pytest.mark.parametrize("call", ["solve", "summarize"])
@pytest.mark.parametrize("stream", [False, True])
def test_a_search_stops_when_its_client_goes(board, call, stream):
    connection = board.send("POST", f"/api/{call}", HARD, time_limit=120, stream=stream)
    assert board.is_busy()
    connection.close()
    assert board.comes_to_rest()


def test_a_flood_of_searches_is_refused_and_holds_up_no_click(board):
    flood = [board.send("POST", "/api/summarize", HARD, time_limit=120) for _ in range(32)]
    assert board.post("position", HARD)["picture"]["phase"] == "play"
    assert board.refused("summarize", HARD) == (429, "busy")
    for connection in flood:
        connection.close()
    assert board.comes_to_rest()
    assert board.post("solve", HARD, time_limit=0)["value"] is None


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_files_open_and_ctrl_c_ends_it_quietly_in_mid_search(tmp_path):
    (path := tmp_path / "deals.jsonl").write_text(json.dumps(HARD) + "\nnonsense\n")
    with Served(tmp_path, path) as board:
        good, bad = board.get("files")["deals"]
        assert (good["record"], bad["place"]) == (HARD, f"{path}:2")
        connection = board.send("POST", "/api/solve", HARD, time_limit=120, stream=True)
        assert connection.getresponse().readline()
        board.process.send_signal(signal.SIGINT)
        assert board.process.wait(20) == 130
        assert board.complaints.strip() == ""
        connection.close()
