import io
import json
import sys
from typing import NamedTuple

import pytest

from heartless.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def words(self):
        """The output without its layout."""
        return " ".join(self.out.split())


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs `heartless` with some arguments, in this process."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["heartless", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run
