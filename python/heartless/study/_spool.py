"""Deals that are given, copied to a temporary file: counted, fingerprinted, and out of memory."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO, NamedTuple

from heartless._checks import is_collection, shown
from heartless._options import named_options
from heartless._state import State
from heartless.errors import HeartlessError, InvalidDeal
from heartless.formats import Entry, _json, read_deals


class Spool(NamedTuple):
    file: BinaryIO  # For each deal, its place and its record or error, as a line of JSON.
    size: int
    digest: str


@contextmanager
def spooled(deals: object, defaults: Mapping[str, Any]) -> Iterator[Spool]:
    """`defaults` has the keys to give a record that lacks them."""
    if isinstance(deals, str | os.PathLike):
        deals = read_deals(deals)
    if not is_collection(deals) or isinstance(deals, Mapping):
        raise InvalidDeal(f"deals must be a path, or an iterable of deals, not {shown(deals)}")
    with tempfile.TemporaryFile() as file:
        digest, count = hashlib.sha256(), 0
        for place, text in _texts(deals, defaults):
            file.write(f'["{place}", {text}]\n'.encode())
            digest.update(text.encode())
            count += 1
        if not count:
            raise InvalidDeal("there is no deal to study")
        file.seek(0)
        yield Spool(file, count, digest.hexdigest())


def _texts(deals: Iterable[object], defaults: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for index, deal in enumerate(deals):
        # A file's name is left out, so that the study can go on after the file is moved.
        name = deal.place if isinstance(deal, Entry) else ""
        place = f"line {name.rpartition(':')[2]}" if name else f"deal {index}"
        try:
            yield place, _json.encode(_record(deal, defaults))
        except HeartlessError as error:
            yield place, json.dumps(str(error).removeprefix(f"{name}: "))


def _record(deal: object, defaults: Mapping[str, Any]) -> Mapping[str, Any]:
    if isinstance(deal, State):
        return deal.to_record()
    if isinstance(deal, Entry):
        deal = deal.record(defaults["game"], options=defaults["options"])
    if not isinstance(deal, Mapping):
        raise InvalidDeal(f"a deal is a State, a record or an Entry, not {shown(deal)}")
    record = {**defaults, **{key: value for key, value in deal.items() if value is not None}}
    if isinstance(record["options"], Mapping):
        record["options"] = defaults["options"] | named_options(record["options"])
    return record
