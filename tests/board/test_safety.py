"""Who is answered, what is refused, and what is left running."""

import asyncio
import json
import os
import select
import signal
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest

from browser import chromium
from hard_deal import HARD_DEAL
from served import Served

HARD = HARD_DEAL.to_record()
COMMENTS = b"#\n" * 1_900_000

watches_cpu = pytest.mark.skipif("WINEPREFIX" in os.environ, reason="Wine hides a child's time")
signals = pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")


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
        {"Host": "localhost:PORT.example.test"},
        {"Host": "localhost:1", "Origin": "http://localhost:PORT"},
    ],
    ids=str,
)
def test_a_request_without_the_token_or_from_elsewhere_is_forbidden(board, headers):
    headers = {key: text and text.replace("PORT", str(board.port)) for key, text in headers.items()}
    for method, path in every_call(board):
        reply = board.ask(method, path, headers=headers)
        assert (reply.status, reply.json["code"]) == (403, "forbidden"), path


@pytest.mark.parametrize("host", ["localhost:PORT", "localhost:9", "127.0.0.1", "[::1]:9"])
def test_the_token_may_be_in_the_address_and_the_port_may_be_a_tunnels(board, host):
    host = host.replace("PORT", str(board.port))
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


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("origin", "status"), [(None, 413), ("null", 403)])
def test_a_refusal_reaches_a_client_that_sends_all_before_it_reads(board, chunked, origin, status):
    body, headers = b" " * 30_000_000, {"Connection": "close", "Origin": origin}
    assert (
        board.ask("POST", "/api/read", iter([body]) if chunked else body, headers).status == status
    )


def test_a_client_that_asks_before_it_sends_too_much_is_told_not_to(board):
    headers = {"Content-Length": "4000001", "Expect": "100-continue"}
    connection = board.send("POST", "/api/read", headers=headers)
    assert connection.sock.recv(12) == b"HTTP/1.1 413"
    connection.close()


def test_unfinished_bodies_share_a_limit_and_hold_up_no_click(tmp_path):
    with Served(tmp_path) as board:
        waiting = {}
        for _ in range(20):
            connection = board.send("POST", "/api/read", COMMENTS, {"Content-Length": "4000000"})
            waiting[connection.sock] = connection
        while len(waiting) > 4:
            reply = waiting.pop(select.select(waiting, [], [])[0][0]).getresponse()
            assert (reply.status, reply.headers["retry-after"]) == (429, "1")
            reply.close()
        assert board.post("position", HARD)["picture"]["phase"] == "play"
        for connection in waiting.values():
            connection.close()
        assert board.comes_to_rest()
        assert board.post("read", json.dumps(HARD) + " " * 900_000)["deals"][0]["record"] == HARD
        assert board.complaints == ""


def test_reading_stops_when_its_client_goes_and_holds_up_no_click(tmp_path, monkeypatch):
    from heartless.board._server import _application

    began, ended, gives_up = threading.Event(), threading.Event(), threading.Event()

    def endless_reader(file):
        began.set()
        try:
            while not gives_up.wait(0.01):
                file.read(1)
        finally:
            ended.set()
        yield from ()

    monkeypatch.setattr("heartless.board._deals.read_deals", endless_reader)
    app = _application({}, tmp_path, "T")

    def post(call, body):
        """The request's task, the queue of what its client says, and what it is answered."""
        said, answer = asyncio.Queue(), asyncio.Queue()
        said.put_nowait({"type": "http.request", "body": body})
        scope = {"type": "http", "method": "POST", "path": f"/api/{call}"}
        scope |= {"query_string": b"token=T", "headers": [(b"host", b"localhost")]}
        return asyncio.create_task(app(scope, said.get, answer.put)), said, answer

    async def click_and_leave():
        readings = [post("read", b"#") for _ in range(2)]
        assert await asyncio.to_thread(began.wait, 20)
        click, _, answer = post("position", json.dumps(HARD).encode())
        await click
        assert (answer.get_nowait()["status"], ended.is_set()) == (200, False)
        for reading, said, _ in readings:
            said.put_nowait({"type": "http.disconnect"})
            await reading

    try:
        asyncio.run(click_and_leave())
        assert ended.wait(20)
    finally:
        gives_up.set()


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
    reply = board.ask("POST", "/api/summarize", HARD)
    assert (reply.status, reply.json["code"], reply.headers["retry-after"]) == (429, "busy", "1")
    for connection in flood:
        connection.close()
    assert board.comes_to_rest()
    assert board.post("solve", HARD, time_limit=0)["value"] is None


@signals
def test_files_open_and_ctrl_c_ends_it_quietly_in_mid_search_and_mid_reading(tmp_path):
    (path := tmp_path / "deals.jsonl").write_text(json.dumps(HARD) + "\nnonsense\n")
    with Served(tmp_path, path) as board:
        good, bad = board.get("files")["deals"]
        assert (good["record"], bad["place"]) == (HARD, f"{path}:2")
        readings = [board.send("POST", "/api/read", COMMENTS) for _ in range(2)]
        connection = board.send("POST", "/api/solve", HARD, time_limit=120, stream=True)
        assert connection.getresponse().readline()
        board.process.send_signal(signal.SIGINT)
        assert board.process.wait(20) == 130
        assert board.complaints.strip() == ""
        for each in (connection, *readings):
            each.close()


def command_line_of_the_browser(board):
    """The browser is `echo`, which writes to the board's own output."""
    return board.process.stdout.readline().strip()


@signals
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_browser_is_given_a_private_file_in_place_of_the_token(tmp_path, ending):
    with Served(tmp_path, browser="echo") as board:
        given = command_line_of_the_browser(board)
        assert board.token not in given
        page = Path(url2pathname(urlsplit(given).path))
        assert board.address in page.read_text()
        assert page.parent.stat().st_mode & 0o077 == 0
        board.get("games")
        board.process.send_signal(ending)
        board.process.wait(20)
        assert not page.parent.exists()


@signals
def test_the_private_file_leads_to_the_board(tmp_path):
    with Served(tmp_path, browser="echo") as board, chromium(tmp_path / "web", False) as tab:
        tab.open(command_line_of_the_browser(board))
        tab.page.wait_for_selector("#pack button")
        assert tab.page.url.startswith(board.address)
