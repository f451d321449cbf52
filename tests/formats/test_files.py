import io
import json

import pytest

import heartless as hl
from heartless.formats import read_deals

RECORDS = [
    {"hands": ["Q2.3..", "K.A4..", "A3.2..", "4.K5.."], "leader": 3, "meta": {"by": "Zoë {["}},
    {"hands": ["A...", "K...", "Q..."]},
]
FIRST, SECOND = (json.dumps(record, ensure_ascii=False) for record in RECORDS)
LINES = f"{FIRST}\n{SECOND}\n"


def outcomes(content):
    """For each entry, its line with its record, or else its error's message."""
    found = []
    for entry in read_deals(io.BytesIO(content.encode() if isinstance(content, str) else content)):
        try:
            found.append((int(entry.place.removeprefix("<stream>:")), entry.record()))
        except hl.HeartlessError as error:
            found.append(str(error).removeprefix("<stream>:"))
    return found


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encoding_and_line_ends_change_nothing(encoding, line_end):
    assert outcomes(LINES.replace("\n", line_end).encode(encoding)) == list(enumerate(RECORDS, 1))


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        (f"\n# A title\n  {FIRST}  \n \t\nA... K... Q...", [3, 5]),
        (f"\ufeff{FIRST}\n\ufeff{SECOND}\n\x1a", [1, 2]),
        (f"[{FIRST}, {SECOND}]", [1, 1]),
        (f"```json\n// Two deals\n[{FIRST},\n{SECOND}]\n```\n", [3, 4]),
        (f'\n[\n {FIRST},\n\n "A... K... Q..."\n]\n', [3, 5]),
        (json.dumps(RECORDS, indent=2), [2, 14]),
        ("\n".join(json.dumps(record, indent=0) for record in RECORDS), [1, 13]),
    ],
)
def test_each_layout_gives_the_records_and_their_lines(content, lines):
    assert outcomes(content) == list(zip(lines, RECORDS, strict=True))


@pytest.mark.parametrize("bad", ["A... K...", "hello", FIRST[:-1], FIRST[:20], FIRST[:10], "{"])
@pytest.mark.parametrize("bad_is_first", [False, True])
def test_a_bad_line_is_named_and_the_others_are_read(bad, bad_is_first):
    found = outcomes(f"{bad}\n{LINES}" if bad_is_first else f"{FIRST}\n{bad}\nA... K... Q...")
    assert found.pop(0 if bad_is_first else 1).startswith("1: " if bad_is_first else "2: ")
    assert [record for _, record in found] == RECORDS


@pytest.mark.parametrize("rest", ["", f"\n{SECOND}]", ',\n{"hands": ]', f"]\n{SECOND}"])
def test_a_broken_array_says_that_the_rest_was_not_read(rest):
    good, fault = outcomes(f"[{FIRST}{rest}")
    assert good == (1, RECORDS[0])
    assert "nothing after this line was read" in fault


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ('[Event "Club"]\n[Dealer "E"]\n[Deal "N:A... K... Q... J..."]', "PBN file"),
        ("West\tNorth\tEast\tSouth\nA...\tK...\tQ...\tJ...", "table"),
        ("   North\n   ♠ A\n   ♥ -", "diagram"),
        (b"PK\x03\x04\x14\x00\nA... K... Q...", "not plain text"),
    ],
)
def test_a_file_of_another_kind_is_refused_once_and_not_misread(content, kind):
    [fault] = outcomes(content)
    assert kind in fault


@pytest.mark.parametrize("start", ["", '{"meta": "', '[{"meta": "', '{"meta": [\n'])
def test_a_record_past_the_limit_is_refused(start):
    [fault] = outcomes(start + "9" * 1_200_000)
    assert "at most 1,000,000 characters" in fault


@pytest.mark.parametrize("layout", ["\n".join, lambda records: f"[{','.join(records)}]"])
def test_a_long_file_is_read_as_it_is_needed(layout):
    count = 40_000
    content = layout([FIRST] * count).encode()
    stream = io.BytesIO(content)
    entries = read_deals(stream)
    assert next(entries).record() == RECORDS[0]
    assert stream.tell() < len(content) / 3
    assert sum(1 for _ in entries) == count - 1
    assert not stream.closed


def test_a_path_is_named_in_places_and_errors(tmp_path):
    path = tmp_path / "deals.jsonl"
    with pytest.raises(hl.HeartlessError, match=r"deals\.jsonl: No such file"):
        list(read_deals(path))
    path.write_text(LINES, encoding="utf-8")
    assert [entry.place for entry in read_deals(path)] == [f"{path}:1", f"{path}:2"]
