"""Deals that are given, copied to a temporary file: counted, fingerprinted, and out of memory."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO, NamedTuple

from heartless._game.checks import is_collection, shown
from heartless._game.records import with_defaults
from heartless._game.state import State
from heartless._io.fields import encode_json
from heartless._io.play import as_record
from heartless.errors import HeartlessError, InvalidDeal
from heartless.formats import Entry, read_deals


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
        for deal in deals:
            place = deal.place if isinstance(deal, Entry) else f"deal {count}"
            # Places and messages stay out of the digest: a file may move, and wording may change.
            try:
                text = encode_json(_record(deal, defaults))
                digest.update(text.encode())
            except HeartlessError as error:
                text = json.dumps(str(error))
                digest.update(b"null")
            file.write(f"[{json.dumps(place)}, {text}]\n".encode())
            count += 1
        if not count:
            raise InvalidDeal("there is no deal to study")
        file.seek(0)
        yield Spool(file, count, digest.hexdigest())


def _record(deal: object, defaults: Mapping[str, Any]) -> Mapping[str, Any]:
    if isinstance(deal, State):
        return deal.to_record()
    if isinstance(deal, Entry):
        deal = as_record(deal._piece.read(), defaults["game"], defaults["options"])
    if not isinstance(deal, Mapping):
        raise InvalidDeal(f"a deal is a State, a record or an Entry, not {shown(deal)}")
    return with_defaults(deal, defaults)
