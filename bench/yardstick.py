"""The bot of release 0.1.0, built from history and driven in a process of its own.

Run as a script by that release's Python, this file is the other end of the pipe.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import heartless as hl

RELEASE = "4d4ec42"
ROOT = Path(__file__).resolve().parent.parent


def released_python():
    """Builds the environment the first time. HEARTLESS_YARDSTICK may name one that is there."""
    environment = Path(os.environ.get("HEARTLESS_YARDSTICK", ROOT / "build" / "yardstick"))
    python = environment / "bin" / "python"
    if not (environment / "bin" / "heartless").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        with tempfile.TemporaryDirectory() as folder:
            archive = Path(folder, "heartless.tar.gz")
            subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
            subprocess.run([python, "-m", "pip", "install", "--quiet", archive], check=True)
    return python


class Yardstick:
    """A player, as a function of a state and the totals. The other end takes the seat's view."""

    def __init__(self, **arguments):
        command = [released_python(), "-I", __file__, json.dumps(arguments)]
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __call__(self, state, totals):
        print(json.dumps([state.to_record(), totals]), file=self._child.stdin, flush=True)
        return self._child.stdout.readline().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.communicate()


if __name__ == "__main__":
    bot = hl.Bot(**json.loads(sys.argv[1]))
    for line in sys.stdin:
        record, totals = json.loads(line)
        print(bot.choose(hl.State.from_record(record).view(totals=totals)), flush=True)
