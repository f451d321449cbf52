"""The two homes of the board's page: the server, and the one file that stands alone."""

import json
from pathlib import Path

from served import address_with


class OnTheServer:
    stands_alone = False

    def __init__(self, board):
        self._board, self.address = board, board.address

    def address_of(self, state):
        return address_with(self.address, state)

    def open_match(self, tab, records, width=1200):
        seen = self._board.post("matches", level="simple")
        Path(seen["file"]).write_text("\n".join(map(json.dumps, records)), "utf-8")
        tab.open(f"{self.address}#mode=play&match={seen['id']}", width)

    def records_of_match(self, _):
        latest = self._board.get(f"matches/{self._board.get('matches')[0]['id']}")
        return list(map(json.loads, Path(latest["file"]).read_text("utf-8").splitlines()))


class InOneFile:
    stands_alone = True

    def __init__(self, page):
        self.address = page.as_uri()

    def address_of(self, state):
        return address_with(self.address, state)

    def open_match(self, tab, records, width=1200):
        tab.open(f"{self.address}#mode=play", width)
        tab.page.wait_for_selector("#import")
        content = "\n".join(map(json.dumps, records)).encode()
        file = {"name": "match.jsonl", "mimeType": "text/plain", "buffer": content}
        tab.page.set_input_files("#match-file", file)

    def records_of_match(self, tab):
        return list(map(json.loads, tab.downloaded("#export").splitlines()))
