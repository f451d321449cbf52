import io
import json
from itertools import product

import pytest

import heartless as hl
from heartless.formats import read_deals

RECORDS = [
    {"hands": ["Q2.3..", "K.A4..", "A3.2..", "4.K5.."], "leader": 3, "meta": {"by": "Zoë {["}},
    {"hands": ["A...", "K...", "Q..."]},
]
FIRST, SECOND = (json.dumps(record, ensure_ascii=False) for record in RECORDS)
LINES = f"{FIRST}\n{SECOND}\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encoding_and_line_ends_change_nothing(encoding, line_end, read):
    assert read(LINES.replace("\n", line_end).encode(encoding)) == list(enumerate(RECORDS, 1))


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
def test_each_layout_gives_the_records_and_their_lines(content, lines, read):
    assert read(content) == list(zip(lines, RECORDS, strict=True))


@pytest.mark.parametrize(
    ("bad", "bad_is_first"),
    [*product(["A... K...", FIRST[1:], FIRST[:-1], FIRST[:20], "{"], [False, True]), ("hi", False)],
)
def test_a_bad_line_is_named_and_the_others_are_read(bad, bad_is_first, read):
    found = read(f"{bad}\n{LINES}" if bad_is_first else f"{FIRST}\n{bad}\nA... K... Q...")
    assert found.pop(0 if bad_is_first else 1).startswith("1: " if bad_is_first else "2: ")
    assert [record for _, record in found] == RECORDS


@pytest.mark.parametrize("rest", ["", f"\n{SECOND}]", ',\n{"hands": ]', f"]\n{SECOND}"])
def test_a_broken_array_says_that_the_rest_was_not_read(rest, read):
    good, fault = read(f"[{FIRST}{rest}")
    assert good == (1, RECORDS[0])
    assert "nothing after this line was read" in fault


@pytest.mark.parametrize("content", [b"PK\x03\x04\x14\x00\nA... K... Q...", b"%PDF-1.4\n"])
def test_a_file_that_is_not_text_is_refused_once(content, read):
    [fault] = read(content)
    assert "not plain text" in fault


@pytest.mark.parametrize(
    "line",
    [
        '{"Hands": ["A...", "K...", "Q...", "J..."], "LEADER": 3.0, "version": "1"},',
        '{"deal": "W:J... A... K... Q...", "leader": "west"}',
        '{"hands": {"W": "JS", "N": "AS", "E": "KS", "S": "QS"}, "leader": 3}',
        '{"North": "♠A", "East": "♠K", "South": "♠Q", "West": "♠J", "leader": "3"}',
        '{"hands": [["AS"], ["KS"], ["QS"], ["JS"]], "leader": 3, "dealer": null}',
    ],
)
def test_json_as_people_and_data_frames_write_it(line, read):
    [(_, record)] = read(line)
    assert hl.State.from_record(record) == hl.State.parse("A... K... Q... J...", leader=3)


@pytest.mark.parametrize(
    "start",
    ["", '{"meta": "', '[{"meta": "', '{"meta": [\n', "N,E,S,W\n,,,\nA,B\n", '[Event "', "%\n{\n"],
)
def test_a_record_past_the_limit_is_refused(start, read):
    assert "at most 1,000,000 characters" in read(start + "9" * 1_200_000)[-1]


@pytest.mark.parametrize("layout", ["{}", "[{}]"])
def test_nesting_past_the_limit_is_refused(layout, read):
    def nested(depth):
        return layout.format(f'{SECOND[:-1]}, "meta": {"[" * depth}{"]" * depth}}}')

    [(_, record)] = read(nested(199))
    assert hl.State.from_record(record | {"leader": 0}).to_record()["meta"] == record["meta"]
    for depth in (200, 100_000):
        assert "the limit is 200 levels" in read(nested(depth))[0]


@pytest.mark.parametrize(
    ("start", "deal", "end"),
    [
        ("", f"{SECOND}\n", ""),
        ("[", f"{SECOND},", "]"),
        ("deal,leader\n", "A... K... Q...,\n", ""),
        ("% PBN 2.1\n", '[Deal "A... K... Q..."]\n\n', ""),
        ("", f"A...\nK...\nQ...\n{' ' * 1000}\n", ""),
    ],
)
def test_a_long_file_is_read_as_it_is_needed(start, deal, end):
    count = (4_000_000 if end else 200_000) // len(deal)
    content = (start + deal * count + end).encode()
    stream = io.BytesIO(content)
    entries = read_deals(stream)
    assert next(entries).record() == RECORDS[1]
    assert stream.tell() < len(content) / 3
    assert sum(1 for _ in entries) == count - 1
    assert not stream.closed


def test_a_path_is_named_in_places_and_errors(tmp_path):
    path = tmp_path / "deals.jsonl"
    with pytest.raises(hl.HeartlessError, match=r"deals\.jsonl: No such file"):
        list(read_deals(path))
    path.write_text(LINES, encoding="utf-8")
    assert [entry.place for entry in read_deals(path)] == [f"{path}:1", f"{path}:2"]


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("{" + "\n" * 100_001, "100,000 lines"),
        ("% PBN\n{" + "\n" * 100_001, "100,000 lines"),
        ("some prose\n" * 2002, "2,000 lines"),
        (f"x{' ' * 2900}z\n" * 20, "50,000 characters"),
        (json.dumps(["some prose\n" * 2002]), "2,000 lines"),
    ],
    ids=["JSON", "PBN", "prose", "wide prose", "prose in an array"],
)
def test_too_many_lines_or_too_much_prose_is_refused(content, limit, read):
    assert limit in read(content)[-1]


@pytest.mark.parametrize(
    "lost", ['[Event "?"]\n[Dael "A... K... Q..."]', "North: A...\nEast: K..."]
)
def test_hands_outside_a_deal_tag_are_not_lost_from_pbn(lost, read):
    assert isinstance(read(f'[Board "1"]\n[Deal "A... K... Q..."]\n\n{lost}')[1], str)


@pytest.mark.parametrize("target", ["50.0", '"50"'])
def test_a_matchs_options_may_be_spelt_as_a_deals_may(tmp_path, target):
    [record] = hl.Match(hl.Rules(target=50), seed=1).to_records()
    (tmp_path / "match.jsonl").write_text(
        json.dumps(record).replace('"target": 50', f'"target": {target}')
    )
    [entry] = hl.formats.read_deals(tmp_path / "match.jsonl")
    assert hl.Match.from_records([entry.record()]).rules.target == 50
