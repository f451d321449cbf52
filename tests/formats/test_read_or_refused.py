"""A line, key or column that seems to describe the deal is read, or else refused by name."""

import io
import json

import numpy as np
import pytest

import heartless as hl
from heartless.formats import parse_deal, read_deals, write_deals
from played import match_on_its_second_deal, played
from samples import cases

HANDS = ["K8732.96432.K.85", "T964.KQJ.T632.Q9", "5.875.A9874.KT74", "AQJ.AT.QJ5.AJ632"]
DEAL = " ".join(HANDS)
ROWS = "\n".join(map("{}: {}".format, ["North", "East", "South", "West"], HANDS))
ENDING = "N: K7.9.K.\nE: 5.T75..\nS: A2.J..3\nW: Q4.K8.."


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("Tonight we play Spot Hearts", {"game": "spot"}),
        ("We're playing Omnibus tonight!", {"game": "omnibus"}),
        ("Black Maria night, board 3", {"game": "black-maria"}),
        ("Rules: pink lady", {"game": "pink-lady"}),
        ("slam=none", {"options": {"slam": "none"}}),
        ("Round 2 - Pass Right", {"passing": "right"}),
        ("Everyone passes left", {"passing": "left"}),
        ("Exchange: left", {"passing": "left"}),
        ("Dealer - East", {"dealer": 1}),
        ("Board 12. Dealt by East. N/S vulnerable.", {"dealer": 1}),
        ("West leads the 2 of clubs", {"leader": 3, "plays": "2C"}),
        ("The game is spot", {"game": "spot"}),
        ("East's deal", {"dealer": 1}),
        ("Score 12, dealer East", {"dealer": 1}),
        ("Score: 0-0-0-0, pass right", {"passing": "right"}),
        ("pass_direction: right", {"passing": "right"}),
        ("Hearts broken - no", {"broken": False}),
        ("Spot the mistake", {}),
        *((title, {}) for title in ("Level: basic", "North London Hearts Club", "Nice hand")),
        *((title, {}) for title in ("Opening lead problem", "Author: J. Smith", "Win at Hearts")),
        *((title, {}) for title in ("Played at the club", "South has a bad hand")),
        ("Practice deals", {}),
        ("Hearts night at the Queen's Arms", {}),
        ("How to shoot the moon", {}),
        ("Score: North 10, East 20, South 3, West 0", {}),
        ("Best lead: 2C", {}),
        ("1NT Pass 3NT Pass", {}),
    ],
)
def test_a_line_above_a_deal_is_read_or_is_only_prose(line, keys):
    assert parse_deal(f"{line}\n{ROWS}") == {"hands": HANDS} | keys


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("This is not Omnibus", "Omnibus"),
        ("Black Mariah", "Mariah"),
        ("The jack of diamonds counts -10", "jack of diamonds"),
        ("No shooting the moon", "moon"),
        ("North and South are partners", "partners"),
        ("Play goes counter-clockwise", "clockwise"),
        ("West led a club", "West led a club"),
        ("Note: West is void in clubs", "void in clubs"),
        ("The 2H has been played", "2H"),
        ("Next: West", "Next"),
        ("Hearts broken: N", "broken"),
        ("Shoot the moon: no", "moon"),
        ("The queen counts 5", "counts"),
        ("Cancellation Hearts", "Cancellation"),
        ("Pass 2 left and 1 right", "1 right"),
        ("Hands clockwise from West", "clockwise"),
        ("South has all the hearts", "hearts"),
        ("Sp He Cl Di", "order"),
        ("spades hearts clubs diamonds (room C)", "order"),
        ("spades hearts clubs diamonds 24 °C", "°C"),
        ("Moon shots are off", "Moon"),
        ("No blood on the first trick", "blood"),
        ("Partnership Hearts", "Partnership"),
        ("Pass: R", "Pass"),
        ("Cards go right", "go right"),
        ("South has 13 points", "has taken"),
        ("South won the first trick", "tricks"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused_by_name(line, named):
    for text in (f"{line}\n{ENDING}", f"{ENDING}\n{line}"):
        with pytest.raises(hl.InvalidDeal, match=named):
            parse_deal(text)


@pytest.mark.parametrize(
    "text", ["Passing R\n{}", "Round 2 (right)\n{}", "Hold: {}", "Pass to RHO\n{}", "Omnibuss: {}"]
)
def test_beside_a_lone_hand_no_word_of_the_pass_or_the_game_is_passed_over(text, read):
    assert "write it as in 'Pass right'" in read(text.format(HANDS[0]))[0]


@pytest.mark.parametrize(
    "tricks",
    [
        "trick 1: West:2c North:5c East:qc South:tc\ntrick 2: East:kh South:5h West:ah North:2h",
        "Trick 1 of 13: Di(2C) Mary-Ann(5C) Bob(QC) dad(TC)\n2. Bob KH, dad 5H, Di AH, Mary-Ann 2H",
        "Trick 1\nW - C2\nN - C5\nE - CQ\nS - CT\nScore 0-0. Trick 2: E KH, S 5H, W AH, N 2H",
        "1. W 2C 5C QC TC\n2. E KH 5H AH 2H\nPoints:\nNorth - 0\nEast - 0\nSouth - 0\nWest - 4",
        "trick_id,name,seat,card\n1,Di,W,2C\n1,Ann,N,5C\n1,Bo,E,QC\n1,Cy,S,TC\n2,Bo,E,KH 5H AH 2H",
    ],
)
def test_more_ways_to_list_two_tricks(tricks, read):
    [(_, record)] = read(f"{ROWS}\n{tricks}")
    assert record == {"hands": HANDS, "plays": "2C 5C QC TC KH 5H AH 2H", "leader": 3}


def test_tricks_may_be_numbered_as_a_spreadsheet_writes_large_numbers():
    state = hl.State.from_record(played("hearts"))
    rows = [
        f"{number:.2E},{'NESW'[(trick.leader + place) % 4]},{card}"
        for number, trick in enumerate(state.tricks, 1)
        for place, card in enumerate(trick.cards)
    ]
    assert hl.State.parse("\n".join(["trick,seat,card", *rows])).tricks == state.tricks


def test_a_seat_in_a_note_does_not_turn_the_table(read):
    assert parse_deal(f"East deals: {DEAL}") == {"hands": HANDS, "dealer": 1}
    assert "cannot read" in read(f"West leads: {DEAL}")[0]
    assert parse_deal("Hand 3: Q...\nHand 1: A...\nHand 2: K...")["hands"] == [
        "A...",
        "K...",
        "Q...",
    ]
    rows = "W,J,,,\nN,A,,,\nE,K,,,\nS,Q,,,".replace("\n", "\n1,")
    assert "'Side up'" in read(f"Board,Side up,Spades,Hearts,Diamonds,Clubs\n1,{rows}")[0]


@pytest.mark.parametrize("title", ["Deal 2: Hearts", "Now we play Hearts"])
def test_a_title_goes_back_to_hearts(title, read):
    found = read(f"Deal 1: Omnibus\n{ROWS}\n\n{title}\n{ROWS}")
    assert [record.get("game") for _, record in found] == ["omnibus", None]


@pytest.mark.parametrize("tag", ['GameType "Spot"', 'Scoring "Spot"', 'Event "Spot Hearts night"'])
def test_the_play_of_a_pbn_game_that_names_one_of_ours_is_read(tag, read):
    [(_, record)] = read(f'[{tag}]\n[Deal "N:{DEAL}"]\n[Play "W"]\nC2 C5 CQ CT')
    assert (record["game"].lower(), record["plays"]) == ("spot", "2C 5C QC TC")


def test_a_rule_that_cannot_be_read_spoils_every_deal_under_it(read):
    found = read(f"No shooting the moon\n{DEAL}\n{DEAL}\n{json.dumps({'hands': HANDS})}")
    assert ["moon" in fault for fault in found] == [True] * 3


def test_a_note_above_another_format_is_not_dropped(read):
    [fault] = read(f"West to lead\n{json.dumps({'hands': HANDS})}")
    assert "'West to lead' goes only with a typed deal" in fault


def test_hands_that_are_named_from_the_players_chair_sit_that_way():
    assert parse_deal("Me: A...\nRight: K...\nLeft: Q...")["hands"] == ["A...", "Q...", "K..."]


@pytest.mark.parametrize("form", ["{0}: {2}", "{0} -> {1}: {3}"])
def test_rows_under_a_heading_of_passes_are_the_passes(form):
    state = hl.State.from_record(played("hearts", passing="right"))
    rows = [
        form.format("NESW"[giver], "NESW"[to], cards, " ".join(str(card)[::-1] for card in cards))
        for giver, to, cards in state.passes
    ]
    text = "\n".join([" ".join(state.to_record()["hands"]), "Passes to the right:", *rows])
    assert hl.State.parse(text).passes == state.passes


DESCRIBING = {
    "hearts_broken": False,
    "rules": "omnibus",
    "history": ["2C", "5C"],
    "tricks": [{"West": "2C"}],
    "current_trick": ["2C"],
    "moves": ["2C", "5C"],
    "actions": [0, 3, 10, 8, 21, 19, 16, 24],
    "bonus_card": "JD",
    "slam": "none",
    "houseRules": {"jack": -10},
    "passDirection": "left",
    "first_player": 2,
    "mode": "spot",
    "state": {"dealer": 1},
    "turn": "North",
    "config": {"bonus_card": "JD"},
    "omnibus": True,
    "dealer_id": 1,
    "dealt_by": "E",
    "jd_bonus": -10,
    "is_omnibus": True,
    "order": "WNES",
    "pass_right": ["QS", "AS", "JS"],
    "sequence": ["c2", "c5"],
    "seats": ["W", "N", "E", "S"],
}
LABELS = {"best": "QS", "tricks": 7, "hand_id": "a12", "slam": True, "target": 3, "level": "basic"}
LABELS |= {"deal_hash": "9d", "log": "run2.a.log", "chosen_card": "2C", "history": "imported 2024"}
LABELS |= {"players": ["Ann", "Bob", "Cy", "Di"], "tricks_won": [3, 4, 2, 4], "moves": {"2C": 4}}


@pytest.mark.parametrize("key", DESCRIBING)
def test_a_record_refuses_a_key_that_it_would_otherwise_ignore(key):
    with pytest.raises(hl.InvalidDeal, match=key):
        hl.State.from_record({"hands": HANDS, key: DESCRIBING[key]})


@pytest.mark.parametrize(
    ("keys", "meant"),
    [
        ({"rules": "omnibus"}, {"game": "omnibus"}),
        ({"history": ["2C", "5C"]}, {"plays": "2C 5C"}),
        ({"bonus_card": "JD"}, {"options": {"bonus_card": "JD"}}),
        ({"Pass Direction": "left"}, {"passing": "left"}),
    ],
)
def test_json_csv_and_pbn_read_the_usual_names_of_other_programs(keys, meant, read):
    [(name, value)] = keys.items()
    text = " ".join(value) if isinstance(value, list) else value
    tags = f'[Deal "{DEAL}"]\n[{name.replace(" ", "")} "{text}"]'
    for content in (json.dumps({"hands": HANDS} | keys), f"deal,{name}\n{DEAL},{text}", tags):
        [(_, record)] = read(content)
        assert hl.State.from_record(record) == hl.State.from_record({"hands": HANDS} | meant)


@pytest.mark.parametrize(("name", "text"), [("trick_1", "2C 5C QC TC"), ("first_player", "2")])
def test_a_column_that_cannot_be_read_is_refused_by_name(name, text, read):
    assert f"column '{name}'" in read(f"deal,{name}\n{DEAL},{text}")[0]


def converted(records, name):
    file = io.BytesIO()
    write_deals(records, file, name)
    return [entry.record() for entry in read_deals(io.BytesIO(file.getvalue()), name)]


@pytest.mark.parametrize("name", ["jsonl", "json", "csv", "pbn"])
def test_converting_keeps_labels_and_a_match(name):
    records = [{"hands": HANDS} | LABELS, cases("positions")[0], cases("endings")[0]]
    for before, after in zip(records, converted(records, name), strict=True):
        labels = (
            before.keys() - hl.State.from_record(before).to_record().keys() - {"options", "taken"}
        )
        assert labels
        assert {key: after[key] for key in labels} == {key: before[key] for key in labels}
    match = match_on_its_second_deal()
    resumed = hl.Match.from_records(converted(match.to_records(), name))
    assert resumed.to_records() == match.to_records()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("json", DEAL, "not valid JSON"),
        ("text", json.dumps([DEAL]), ""),
        ("pbn", DEAL, "cannot read"),
    ],
)
def test_a_format_that_is_named_is_the_only_one_tried(name, content, cause):
    [entry] = read_deals(io.BytesIO(content.encode()), format=name)
    if not cause:
        assert entry.record() == {"hands": HANDS}
        return
    with pytest.raises(hl.InvalidDeal, match=cause):
        entry.record()
    with pytest.raises(hl.HeartlessError, match="did you mean 'csv'"):
        next(read_deals(io.BytesIO(), format="cvs"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_name_far_into_a_file_is_not_lost(encoding, read):
    line = json.dumps({"hands": HANDS, "meta": "Zoë"}, ensure_ascii=False)
    for padding in range(16_270, 16_300):  # It comes to lie across the end of the first block.
        [(_, record)] = read(f"{'#' * padding}\n{line}".encode(encoding))
        assert record["meta"] == "Zoë"


def test_the_labels_of_a_data_frame_are_written_as_plain_values():
    labels = {"n": np.int64(3), "odds": np.array([0.5, 1]), "best": hl.Card("QS"), "gap": np.nan}
    [record] = converted([{"hands": HANDS} | labels], "jsonl")
    assert [record[key] for key in labels] == [3, [0.5, 1], "QS", None]
