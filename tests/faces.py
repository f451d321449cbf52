"""The engine's calls through each of its faces. Every `call` gives the reply, or the error."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import heartless as hl
from heartless._core import Engine

# A request a line, as heartless-engine takes them.
NODE_PIPE = """
import { createInterface } from "node:readline";
const { loadEngine } = await import(process.argv[1]);
const engine = await loadEngine({ memoryMb: Number(process.argv[2]) });
for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify(engine.call(JSON.parse(line))));
  } catch ({ code, message }) {
    console.log(JSON.stringify({ code, message }));
  }
}
"""


def built(variable, *parts):
    """A file in the folder that an environment variable names."""
    if not os.environ.get(variable):
        pytest.skip(f"needs {variable}: see docs/internals/contributing.md")
    return Path(os.environ[variable], *parts).resolve()


def in_dist(name):
    return built("HEARTLESS_DIST", name)


def installed(*parts):
    return built("HEARTLESS_PREFIX", *parts)


def node(script, *arguments):
    """The command that runs a script. Its first argument is the address of heartless.js."""
    module = in_dist("heartless.js").as_uri()
    found = shutil.which("node") or pytest.fail("the JavaScript module is tested in Node")
    return [found, "--input-type=module", "--eval", script, module, *map(str, arguments)]


class Piped:
    def __init__(self, command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, **pipes)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind:
            self.process.kill()
        rest, _ = self.process.communicate()
        assert kind or (rest, self.process.returncode) == (b"", 0)

    def send(self, line):
        """Bytes go as they are, and anything else as JSON."""
        self.process.stdin.write(line if isinstance(line, bytes) else json.dumps(line).encode())
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()

    def receive(self):
        return json.loads(self.process.stdout.readline())

    def call(self, name, **parameters):
        self.send({"call": name} | parameters)
        return self.receive()


def program(*flags):
    """If it is sanitized it has its own runtime, and not the one that Python is given."""
    alone = ["env", "-u", "LD_PRELOAD", "-u", "ASAN_OPTIONS"] * ("LD_PRELOAD" in os.environ)
    return [*alone, installed("bin", "heartless-engine"), *map(str, flags)]


def in_c(*flags):
    return Piped(program(*flags))


def in_node(memory_mb=256):
    return Piped(node(NODE_PIPE, memory_mb))


class InPython:
    """What the board's server calls."""

    def __init__(self):
        self._engine = Engine(1)

    def call(self, name, **parameters):
        try:
            return self._engine.call({"call": name} | parameters, None)
        except hl.HeartlessError as error:
            return {"code": error.code, "message": str(error)}


class OverHttp:
    def __init__(self, board):
        self._board = board

    def call(self, name, record=None, given=None, choices=(), **parameters):
        query = {
            key: ",".join(map(str, value)) if isinstance(value, list) else value
            for key, value in parameters.items()
        }
        query["given"] = [f"{place}={text}" for place, text in (given or {}).items()]
        query["choice"] = choices
        method = "POST" if record or choices else "GET"
        return self._board.ask(method, f"/api/{name}", record, **query).json
