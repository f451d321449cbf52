"""Telling the formats apart, and cutting a stream into deals, with only one of them in memory."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from heartless._game.spelling import INVISIBLE, tidy
from heartless._io.csv import read_csv, starts_csv
from heartless._io.json import ARRAY_START, JsonArray, read_json_object
from heartless._io.pbn import TAG_START, read_pbn
from heartless._io.seating import CLEAN_DEAL, DEAL_TAG
from heartless._io.source import LostTrackError, Piece, RawLine, Source, check_size, faulty
from heartless._io.text.lines import REMARKS, Kind
from heartless._io.text.reader import TextReader

_LIN = re.compile(r"(?:^|\|)md\|[1-4]")
_JSON_KEY = re.compile(r"""\{\s*(["'])(?:(?!\1).)*\1\s*(?::|$)""")
_NOT_TEXT = re.compile(r"PK\x03\x04|PAR1|%PDF|.{0,120}\0")


def split(source: Source, format: str, is_one_deal: bool) -> Iterator[Piece]:
    """Without a `format`, each line may begin another."""
    reader = TextReader(source, is_one_deal=is_one_deal)
    try:
        yield from read_pbn(source) if format == "pbn" else _pieces(source, reader, format)
    except LostTrackError as error:
        if "deal" in reader.sheet.keys:  # One that takes a line is known to be whole.
            with suppress(LostTrackError):
                yield from reader.close(reader.sheet.start_of_next())
        yield error.piece


def _pieces(source: Source, reader: TextReader, format: str) -> Iterator[Piece]:
    for raw in source:
        text = raw.text.strip().strip(INVISIBLE).strip()
        if reader.is_at_top and _NOT_TEXT.match(text):
            raise LostTrackError(raw.number, "this is not plain text: save it as CSV or text")
        if format != "text" and ARRAY_START.match(text):
            others: Iterable[Piece] | None = JsonArray(source, raw)
        else:
            check_size(raw.number, len(raw.text))
            others = _others(raw, text, reader, format) if text else None
        if others is None:
            yield from reader.take(raw)
        elif others:
            yield from reader.before_other_format()
            yield from map(reader.under_rules, others)
    yield from reader.finish()


def _others(raw: RawLine, text: str, reader: TextReader, format: str) -> Iterable[Piece] | None:
    """The deals of another format that begin on this line; or None, if it is typed text."""
    source = reader.source
    is_remark = text.startswith(REMARKS) and not re.match(r"#(?: *[,;|\t]|  )", text)
    if is_remark or (format in ("", "text") and CLEAN_DEAL.fullmatch(text)):
        return None
    if not format and _starts_pbn(text, source, reader):
        source.put_back([raw])
        return read_pbn(source)
    if format in ("", "json", "jsonl") and text.startswith("{"):
        return [read_json_object(source, raw)]
    if format in ("json", "jsonl") and not text.startswith(REMARKS):
        return [faulty(raw.number, "not valid JSON: a record starts with {")]
    if _LIN.search(text):
        raise LostTrackError(raw.number, "this is bridge's LIN format: save it as PBN")
    if not text.startswith(REMARKS) and reader.context.takes_header(raw, reader.sheet):
        return ()
    is_in_rows = reader.sheet.hands and reader.sheet.hands[-1].kind is Kind.ROW
    if format != "text" and not is_in_rows and starts_csv(raw, source, format == "csv"):
        return read_csv(source, raw)
    return None


def _starts_pbn(text: str, source: Source, reader: TextReader) -> bool:
    if text.startswith("["):
        if DEAL_TAG.fullmatch(tidy(text)):  # On its own it is a deal string, which may have notes.
            later = source.find(lambda each: each.strip() and not each.startswith(REMARKS)).strip()
            is_other = DEAL_TAG.fullmatch(tidy(later)) or _JSON_KEY.match(later)
            return later.startswith(("[", "%", "{", ";")) and not is_other
        is_closed = text.count('"') > 1 or source.find(lambda later: '"' in later, 1)
        return bool(is_closed and TAG_START.match(text))
    if not reader.is_at_top or not text.startswith(("%", "{", ";")) or _JSON_KEY.match(text):
        return False
    if text == "{" and source.find(str.strip).lstrip().startswith('"'):
        return False
    return text.startswith("%") or bool(source.find(TAG_START.match))
