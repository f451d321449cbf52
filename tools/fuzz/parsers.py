"""Coverage-guided fuzzing of everything that reads text or files.

    python tools/fuzz/parsers.py -max_total_time=600

A reader may only raise HeartlessError, and a deal that it accepts must be written and read back
equal in every format. Other arguments go to libFuzzer; a file among them is run once.
"""

import io
import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["heartless"]):
    import heartless as hl
    from heartless._io.play import as_one_hand
    from heartless.formats import parse_cards, parse_deal, read_deals, write_deals

FORMATS = ("jsonl", "json", "csv", "pbn")
CASES = Path(__file__).resolve().parents[2] / "tests" / "cases"
WORDS = (
    "North|East|South|West|N:|S:|Seat 0|Player 1|♠|♥|♦|♣|Joker|none| of |queen|spades|--|10|"
    "Board 1|Dealer: |Game: |Options: |Widow: |Plays: | to lead| to bid| to pass| has taken |"
    'On the table: | from |Trick  Won by|>|, 4 players|[Deal "|[Hearts|"]|##|{|}|%|;|deal,|leader|'
    " passes | receives |Pass left| wins the trick| plays |Ann|Players: |Trick 1|->|Omnibus|"
    '"tricks":|"hands":|null|\n\n'
)


def check(data: bytes) -> None:
    text = data.decode(errors="replace")
    game = hl.GAMES[len(data) % len(hl.GAMES)] if len(data) % 5 == 0 else "hearts"
    for read in (hl.Card, hl.Cards, parse_cards, hl.Rules):
        with suppress(hl.HeartlessError):
            read(text[:120])
    with suppress(hl.HeartlessError):
        parse_deal(text, game)
    for entry in islice(read_deals(io.BytesIO(data)), 8):
        with suppress(hl.HeartlessError):
            as_one_hand(entry._piece.read(), game, {})
        try:
            state = hl.State.from_record({"game": game} | entry.record(game))
        except hl.HeartlessError:
            continue
        assert hl.State.parse(str(state)) == state
        name = FORMATS[len(data) % len(FORMATS)]
        [again] = read_deals(io.BytesIO(written(state, name)))
        assert hl.State.from_record(again.record()).to_record() == state.to_record()


def written(state: hl.State, name: str) -> bytes:
    file = io.BytesIO()
    write_deals(state, file, name)
    return file.getvalue()


def samples() -> Iterator[bytes]:
    for line in (CASES / "typed.jsonl").read_text(encoding="utf-8").splitlines()[::2]:
        yield json.loads(line)["text"].encode()
    for line in (CASES / "endings.jsonl").read_text(encoding="utf-8").splitlines()[::40]:
        state = hl.State.from_record(json.loads(line))
        yield from (written(state, name) for name in FORMATS)
        yield f"Game: {state.rules.game}\n{state}\n\n{state}".encode()
    for name in ("files", "inputs"):
        for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            yield json.loads(line)["text"].encode()[:1500]
    yield b"Cy: A97.QT83.K942.Q4\nCy passes 9S 8H 4D to Bob\nReceived: 8S 9H 8D\n1. Bob 2C, Cy QC"
    yield b"N:A2... K3... Q4... J5...\n1. North: AS 3S 4S 5S\n2. N 2S, E KS\nEast claims the rest"
    yield b"West;North;East;South;leader\nJ...;A...;K...;Q...;W\n"
    yield b'{ a }\n[Board "1"]\n[Deal "N:A... K... Q... J..."]\n[Play "N"]\nSA SK\n\n[Board "#"]'


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, sample in enumerate(samples()):
            (corpus / str(number)).write_bytes(sample)
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS.split("|"))
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        given = sys.argv[1:]
        inputs = [] if any(not word.startswith("-") for word in given) else [str(corpus)]
        flags = [f"-dict={words}", "-max_len=1500", "-timeout=5"]
        atheris.Setup([sys.argv[0], *flags, *given, *inputs], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
