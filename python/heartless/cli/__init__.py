"""The `heartless` command. Each subcommand has a module, which reads flags, calls the library and
prints. `_app` lists them.
"""

import errno
import io
import os
import sys

from heartless.cli._output import BAD_INPUT, complain
from heartless.errors import HeartlessError

__all__ = ["main"]

# As a shell reports a process that the signal ended.
_INTERRUPTED = 130


def main() -> None:
    """Run the command that `sys.argv` gives, and exit with its status."""
    _prepare_streams()
    try:
        from heartless.cli._app import app  # Here, so that Ctrl-C during the import is quiet too.

        app(prog_name="heartless")
    except HeartlessError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except MemoryError:
        complain("out of memory: ask for less, as with --memory-mb where the command has it")
        sys.exit(1)
    except OSError as error:
        # That is how Windows says that the reader of a pipe has left. Typer knows only EPIPE.
        if not (sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename):
            complain(f"cannot write the output: {error.strerror or error}")
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _prepare_streams() -> None:
    """Let no text be unreadable or unprintable, and let output to a closed stream go nowhere."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
