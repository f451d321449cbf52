"""`heartless board` in a process of its own, as a user starts it."""

import http.client
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

import psutil


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


def address_with(page, state):
    """The page's address with that position on show."""
    record = state.to_record()
    parts = {"mode": "analyse", "at": record.pop("plays", ""), "deal": json.dumps(record)}
    return f"{page}#{urlencode(parts)}"


class Served:
    """`home` stands in for the user's home, so that no test meets a real saved match."""

    def __init__(self, home, *arguments, browser=None):
        places = dict.fromkeys(
            ("HOME", "TMPDIR", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home)
        )
        arguments = arguments if browser else ("--no-browser", *arguments)
        self._log = home / f"board-{time.monotonic_ns()}.log"
        with self._log.open("w") as log:
            self.process = psutil.Popen(
                [sys.executable, "-m", "heartless", "board", *map(str, arguments)],
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | places | {"BROWSER": browser or ""},
                text=True,
            )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self._log.read_text()
        parts = urlsplit(self.address)
        self.port, (self.token,) = parts.port, parse_qs(parts.query)["token"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.communicate()

    @property
    def complaints(self):
        """What it wrote to standard error after its greeting."""
        return self._log.read_text().partition("\n")[2]

    def address_of(self, state):
        return address_with(self.address, state)

    def send(self, method, path, body=None, headers=None, **query):
        """The connection, with the request sent. A header that is set to None is left out."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=200)
        given = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        connection.request(
            method,
            f"{path}?{urlencode(query, doseq=True)}",
            json.dumps(body) if isinstance(body, dict | list) else body,
            {name: value for name, value in given.items() if value is not None},
        )
        return connection

    def ask(self, method, path, body=None, headers=None, **query):
        connection = self.send(method, path, body, headers, **query)
        try:
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def get(self, call, **query):
        return _accepted(self.ask("GET", f"/api/{call}", **query))

    def post(self, call, body=None, **query):
        return _accepted(self.ask("POST", f"/api/{call}", body, **query))

    def refused(self, call, body=None, **query):
        """The status and the code of an error."""
        reply = self.ask("POST", f"/api/{call}", body, **query)
        assert reply.json.keys() == {"code", "message"}
        return reply.status, reply.json["code"]

    def is_busy(self):
        """Whether it is using a good part of a core."""
        return self.process.cpu_percent(0.25) > 10

    def comes_to_rest(self):
        return not all(self.is_busy() for _ in range(20))


def _accepted(reply):
    assert reply.status == 200, reply.text
    return reply.json
