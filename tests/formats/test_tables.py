import csv
import io

import pytest

import heartless as hl
from heartless.formats import read_deals, write_deals

HANDS = ["K5.KJ75.Q932.K85", "Q73.AQ8.874.J942", "98642.9643.65.T3", "AJT.T2.AKJT.AQ76"]
N, E, S, W = HANDS
DEAL = {"hands": HANDS}
BY_SEAT = f"West,North,East,South\n{W},{N},{E},{S}\n"


@pytest.mark.parametrize(
    "content",
    [
        *(BY_SEAT.replace(",", separator) for separator in (",", ";", "\t", "|", ", ", " ", "   ")),
        BY_SEAT.lower().replace("\n", "\r\n").encode("utf-16"),
        f"\ufeffsep=;\nTuesday, our club;;\n;;\n N ; E ; S ; W ;\n;;;\n{N};{E};{S};{W};\n\n;;;",
        f"| North | East | South | West |\n|---|---|:-:|---|\n| {N} | {E} | {S} | {W} |",
        f'"Seat 0","Seat 1","Seat 2","Seat 3","Seat 4"\n"{N}","{E}","{S}","{W}",""',
        f"Player 1,Player 2,Player 3,Player 4\n{N},{E},{S},{W}",
        f"north_hand,east_hand,south_hand,west_hand\n{N},,{S},{W}",
        f"North,East,South\n{N},{E},{S}",
        f'North,East,South,West\n"♠K,5\n♥K,J,7,5\n♦Q932\n♣K85",{E},{S},{W}',
        f"Deal\nW:{W} {N} {E} {S}",
        f",deal\n0,N:{N} {E} {S} {W}",
        f'PBN;Leader\n"[Deal ""N:{N} {E} {S} {W}""]";',
        f"{N};{E};{S};{W}",
    ],
)
def test_each_way_to_save_a_table_gives_the_deal(content, read):
    assert [record for _, record in read(content)] == [DEAL]


def test_columns_are_a_records_keys_and_others_are_kept_as_notes():
    content = (
        "Deal,Game,N,E,S,W,On lead,Plays,Hearts Broken,Options,Score\n"
        '7,Pink Lady,A...,K...,Q...,J...,2.0,"Q♠, J♠",FALSE,"slam=none; queen=5",12\n'
    )
    [entry] = read_deals(io.BytesIO(content.encode()))
    state = hl.State.from_record(entry.record())
    assert state.rules == hl.Rules("pink-lady", slam="none", queen=5)
    assert (state.leader, state.trick, state.broken) == (2, ("QS", "JS"), False)
    assert entry.record()["meta"] == {"Deal": "7", "Score": "12"}
    assert entry.notes == ("these columns are only kept as notes: 'Deal', 'Score'",)


def test_cells_as_pandas_writes_them(read):
    [(_, record)] = read("""deal,broken,plays\nA... K... Q...,0.0,"['AS', 'KS']\"""")
    assert (record["broken"], record["plays"]) == (False, ["AS", "KS"])


def test_seats_are_counted_as_the_header_counts_them():
    [entry] = read_deals(io.BytesIO(b"P1,P2,P3,leader\nA...,K...,Q...,3"))
    assert entry.record()["leader"] == 2
    assert "numbered from 1" in entry.notes[0]


def test_a_game_in_the_title_is_that_of_every_row(read):
    assert read(f"Omnibus,,,\n{BY_SEAT}") == [(3, DEAL | {"game": "omnibus"})]


def test_joined_files_each_keep_their_own_header(read):
    assert read(f"{BY_SEAT}N,E,S,W\n{N},{E},{S},{W}") == [(2, DEAL), (4, DEAL)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{W},{N},Q73.AQ8.874.J94x,{S}", "East's hand: 'x'"),
        (f"{W},{N},{E},{S},{S}", "5 cells"),
        (f'{W},"{N},{E},{S}', "not closed"),
        (f"{W},{N}", "no hand for East and South"),
        ("Total", "West's hand"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_read(row, cause, read):
    first, fault, last = read(f'{BY_SEAT}{row}\n{W},{N},"{E}",{S}')
    assert (first, last) == ((2, DEAL), (4, DEAL))
    assert fault.startswith("3: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("header", "cause"),
    [("N,E,S,North", "two columns for North"), ("N,E,S,W,Delaer", "did you mean 'dealer'")],
)
def test_a_header_that_would_mislead_is_refused(header, cause, read):
    [fault] = read(f"{header}\n{N},{E},{S},{W}")
    assert cause in fault


@pytest.mark.parametrize(
    "meta", ["=1+1", -5, {"note": "a;=cmd|' /c calc'!A0\t@x\r\n+1"}, "@SUM(1)"]
)
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_cell_that_we_write_is_a_formula_however_a_spreadsheet_parts_them(meta, separator, read):
    file = io.BytesIO()
    write_deals(DEAL | {"meta": meta}, file, "csv")
    rows = list(csv.reader(io.StringIO(file.getvalue().decode()), delimiter=separator))
    assert len(rows) == 2
    assert not [cell for cell in rows[1] if cell.startswith(tuple("=+-@\t\r"))]
    assert read(file.getvalue())[0][1]["meta"] == meta


def test_a_header_is_heeded_after_deal_strings_too(read):
    assert read(f"{N} {E} {S} {W}\n{BY_SEAT}") == [(1, DEAL), (3, DEAL)]


def test_deal_strings_under_a_header_of_seats_are_not_read_from_north(read):
    found = read(f"West,North,East,South\n{W} {N} {E} {S}\n{W} {N} {E} {S}")
    assert [type(each) for each in found] == [str, str]


@pytest.mark.parametrize("comment", ["# W N E S", "#\tW\tN\tE\tS", "# deal, leader", "# " * 2000])
def test_a_comment_is_no_header(comment, read):
    assert read(f"{comment}\n{N}\t{E}\t{S}\t{W}") == [(2, DEAL)]


def test_a_column_of_numbers_may_be_named_by_a_hash(read):
    [(_, record)] = read(f"#,W,N,E,S\n1,{W},{N},{E},{S}")
    assert record["hands"] == HANDS


@pytest.mark.parametrize("separator", [*",;\t| "])
@pytest.mark.parametrize("sign", "=+-@")
def test_a_separator_inside_a_note_starts_no_formula(separator, sign, read):
    text = f'{sign}1{separator}{sign}cmd{separator}"{sign}A1{separator}{separator}{sign}2'
    meta, file = {text: [text, -1, {"a": -2.5}], "date": "2026-01-02"}, io.BytesIO()
    write_deals(DEAL | {"meta": meta, "options": {"values": {"9S": -1}}}, file, "csv")
    rows = csv.reader(io.StringIO(file.getvalue().decode()), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip(' "').startswith(tuple("=+-@"))]
    assert read(file.getvalue())[0][1]["meta"] == meta


@pytest.mark.parametrize(
    "table",
    [
        "Seat,C,D,H,S\nW,5,,10 9,\nN,2,,,A3\nE,3,,,K4\nS,4,7,-,5",
        "Clubs;Spades;Hearts;Diamonds\n2;A3;;\n3;K4;NA;\n4;5;;7\n5;;109;",
        "Board,Player,♠,♥,♦,♣\n1,Ann,A3,,,2\n1,Bo,K4,,,3\n1,Cy,5,,7,4\n1,Di,,T9,,5",
        "Suit,North,East,South,West\nClubs,2,3,4,5\nDiamonds,,,7,\nHearts,,,,T9\nSpades,A3,K4,5,",
    ],
)
def test_a_deal_may_take_a_row_for_each_seat_or_for_each_suit(table, read):
    rows = table.partition("\n")[2]
    found = [record["hands"] for _, record in read(f"{table}\n\n{rows}\n")]
    assert found == [["A3...2", "K4...3", "5..7.4", ".T9..5"]] * 2


@pytest.mark.parametrize("missing", ["NA", "N/A", "#N/A", "NaN", "nan", "NULL", "None", "<NA>"])
def test_what_data_tools_write_for_an_empty_cell_is_one(missing, read):
    table = f"deal,game,leader,plays,by\nA... K... Q...,{missing},0,{missing},{missing}"
    record = {"hands": ["A...", "K...", "Q..."], "leader": 0, "meta": {"by": missing}}
    assert read(table) == [(2, record)]
