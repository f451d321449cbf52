"""The engine reads the plainest forms itself. What it reads, it reads as the commands do."""

import io
import json

import pytest

import heartless as hl
from heartless.formats import read_deals
from played import match_on_its_second_deal
from samples import cases

ENDING = hl.State.parse("N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..", leader="W")


@pytest.mark.parametrize(
    "text",
    [
        "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead",
        "\ufeff# Mine\r\nLeader: w\r\n\r\nw: q4.k8.-.-\u00a0k7.9.k.- 5.1075.. a2.j..3 \r\n",
        "KS 7S 9H KD\n5S, 10H, 7H, 5H\nAs2sJh3c\nQ♠\ufe0f 4♤ ♥K8\nWest to lead",
        "KS 7S 9H KD | 5S TH 7H 5H | AS 2S JH 3C / QS 4S KH 8H\nHearts\nLeader: 3",
        "West: SQ S4 HK H8\nNorth: K7.9.K.\nS: A2.J..3\neast: ♠5 ♥T75\nwest to lead",
        "N: ♠ K7 ♥ 9 ♦ K ♣ -\nE: ♠ 5 ♥ 10 7 5\nS: AS 2S JH 3C.\nW: ♠Q 4 ♥K 8 ♦ ♣\nWest leads.",
        "K7.9.K. / 5.T75.. / A2.J..3 / Q4.K8..\nWest to lead.",
    ],
)
def test_deal_strings_and_lists_of_cards(engine, text):
    (deal,) = engine.call("read", text=text)["deals"]
    assert deal["record"] == ENDING.to_record()


def test_a_deal_string_a_line_and_one_hand(engine):
    states = [hl.State.random("black-maria", seed) for seed in range(3)]
    text = "\n\n".join(" ".join(state.to_record()["hands"]) for state in states)
    deals = engine.call("read", text=text, game="black-maria")["deals"]
    assert [(deal["line"], hl.State.from_record(deal["record"])) for deal in deals] == list(
        zip((1, 3, 5), states, strict=True)
    )
    (deal,) = engine.call("read", text="West: K76543.82.AJ.Q84")["deals"]
    assert (deal["seat"], deal["record"]["hands"][3]) == (3, "K76543.82.AJ.Q84")
    assert not engine.call("read", text=f"{text}\n" * 334, game="black-maria")["is_complete"]


@pytest.mark.parametrize(
    "text",
    [
        str(ENDING),
        '[Deal "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8.."]',
        "north,east,south,west\nK7.9.K.,5.T75..,A2.J..3,Q4.K8..",
        "1. North: 8H KS TH 7H",
        "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead\nHearts are not broken",
        "Kx.9.K. 5.T75.. A2.J..3 Q4.K8..",
        "K76543.82.AJ.Q84\nPlays: 2C",
        "    K7.9.K.\nQ4.K8..  5.T75..\n    A2.J..3\nWest to lead",
        "A... K... Q...\n2... 3... 4...\nLeader: 0",
        "♠AK4\n♥Q92\n♦J83\n♣T76\nWest to lead",
        "K ♠ 7 ♥\n5S 6H\nAS 2H\nWest to lead",
    ],
)
def test_any_other_form_is_refused_with_word_of_where_it_is_read(engine, text):
    refusal = engine.call("read", text=text)
    assert refusal["code"] == "unread-form"
    assert refusal["message"].startswith("line ")
    assert "`heartless board`" in refusal["message"]


def test_no_text_of_the_case_files_is_read_otherwise_than_by_the_commands(engine):
    agreed = 0
    for case in (*cases("typed"), *cases("files"), *cases("inputs")):
        game = case.get("game", "hearts")
        found = engine.call("read", text=case["text"], game=game).get("deals", [])
        whole = [deal for deal in found if deal["record"] and deal["seat"] is None]
        if whole:
            entries = read_deals(io.BytesIO(case["text"].encode()))
            records = {entry._piece.line: entry for entry in entries}
            for deal in whole:
                own = records[deal["line"]] if len(records) > 1 else next(iter(records.values()))
                state = hl.State.from_record({"game": game} | own.record(game))
                assert hl.State.from_record(deal["record"]) == state, case["text"]
                agreed += 1
    assert agreed > 20


def test_a_match_is_read_with_its_totals_and_without_the_deal_that_it_has_come_to(engine):
    records = match_on_its_second_deal().to_records()
    finished, current = engine.call("read", records=records)["deals"]
    assert (finished["totals"], finished["error"]) == ([0, 0, 0, 0], None)
    assert (current["record"], current["draft"]) == (None, None)


def test_a_deal_is_written_as_a_record_with_its_labels_or_as_a_picture(engine):
    record = ENDING.to_record() | {"id": 7}
    assert json.loads(engine.call("write", record=record)["text"]) == record
    assert engine.call("write", record=record, format="svg")["text"] == ENDING._repr_svg_()
    assert engine.call("write", record=record, format="pbn")["code"] == "invalid-request"
