import io

import pytest

import heartless as hl
from heartless.formats import read_deals


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.fixture(scope="session")
def read():
    """For each deal of a file's content, its line and its record, or else its error's message."""

    def read(content, rules="hearts", piped=False):
        data = content.encode() if isinstance(content, str) else content
        found = []
        for entry in read_deals((Pipe if piped else io.BytesIO)(data)):
            try:
                found.append((int(entry.place.removeprefix("<stream>:")), entry.record(rules)))
            except hl.HeartlessError as error:
                found.append(str(error).removeprefix("<stream>:"))
        return found

    return read
