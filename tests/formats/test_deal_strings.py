import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from heartless.formats import parse_deal

HANDS = ["K5.KJ75.Q932.K85", "Q73.AQ8.874.J942", "98642.9643.65.T3", "AJT.T2.AKJT.AQ76"]
NORTH, EAST, SOUTH, WEST = HANDS
DEAL = " ".join(HANDS)


@pytest.mark.parametrize(
    "text",
    [
        DEAL,
        f"N:{DEAL}",
        f"E:{EAST} {SOUTH} {WEST} {NORTH}",
        f"S:{SOUTH} {WEST} {NORTH} {EAST}",
        f"w : {WEST}\t{NORTH}  {EAST}\u00a0{SOUTH}",
        f'[Deal "W:{WEST} {NORTH} {EAST} {SOUTH}"]',
        f"[deal “N:{DEAL}”]",
        f"n:{DEAL}".lower().replace("t", "10"),
        f"\ufeff  N:{DEAL}\r\n\r\n",
        f"N:{NORTH} {EAST}\n{SOUTH} {WEST}",
        "\r\n".join(HANDS),
        f"N:{NORTH} {EAST} {SOUTH} -",
        f"S:- {WEST} {NORTH} {EAST}",
        json.dumps({"hands": HANDS}, indent=2),
    ],
)
def test_each_spelling_of_a_deal_gives_the_same_hands(text):
    assert parse_deal(text) == {"hands": HANDS}


def test_a_void_is_nothing_or_a_dash():
    assert parse_deal("A.-.2.- .K.--.3 ...45")["hands"] == ["A..2.", ".K..3", "...45"]


def test_only_a_capital_x_among_the_hearts_is_the_joker():
    assert parse_deal("a.X.. k.3.. q.4..")["hands"][0] == "A.X.."
    for hand in ("A.x..", "X.2..", ".XX..", "A..x."):
        with pytest.raises(hl.InvalidDeal, match="small card"):
            parse_deal(f"{hand} K.3.. Q.4..")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        (f"{NORTH} {EAST}", "3 to 7 hands, and this has 2"),
        (f"{DEAL} {DEAL}", "3 to 7 hands, and this has 8"),
        ("E:A... K... Q...", "North's hand is missing"),
        ("E:A... K... Q... J... T...", "one of four seats"),
        ("A... K... Q...\n.A.. .K.. .Q..", "one deal"),
        ("A.1.. K.3.. Q.4..", "'1' is not a rank, in the hearts"),
        ("A.2. K.3.. Q.4..", "cannot read 'A.2.'"),
        (f"N:{NORTH} {EAST} - -", "only one hand"),
        ("N:A... K... Q... -", "only of a full deal"),
        ('{"hands": [], "hands": []}', "'hands' is given twice"),
        ('{"hands": [}', "not valid JSON"),
        ('{"meta": NaN}', "NaN"),
        ('{"meta": 1e999}', "1e999"),
        pytest.param('{"meta":' + "[" * 100_000, "too deeply", id="deep"),
        pytest.param('{"dealer":' + "9" * 5000 + "}", "digits", id="long number"),
        pytest.param("A" * 1_000_001, "at most 1,000,000", id="long text"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        parse_deal(text)


@pytest.mark.parametrize("game", model.GAMES)
@given(data=st.data())
def test_a_hand_left_out_is_the_rest_of_the_games_pack_unless_there_is_a_widow(game, data):
    record = data.draw(strategies.deals(game))
    left_out = data.draw(strategies.seats(record))
    text = " ".join("-" if seat == left_out else hand for seat, hand in enumerate(record["hands"]))
    if "widow" in record:
        with pytest.raises(hl.InvalidDeal, match="widow"):
            parse_deal(text, game, options=record["options"])
        return
    for found in (
        parse_deal(text, game, options=record["options"]),
        hl.State.parse(text, hl.Rules(game, **record["options"])).to_record(),
    ):
        assert model.cards_of(found["hands"][left_out]) == model.cards_of(record["hands"][left_out])


def test_the_options_for_a_hand_left_out_are_checked():
    with pytest.raises(hl.InvalidRules, match="no option 'game'"):
        parse_deal(f"{NORTH} {EAST} {SOUTH} -", options={"game": "spot"})


@pytest.mark.parametrize("text", ['[Deal "A...\nK...\nQ..."]', "a.-.-.- k.-.-.- q.-.-.-"])
def test_a_tag_may_be_wrapped_and_every_void_a_dash(text):
    assert parse_deal(text) == {"hands": ["A...", "K...", "Q..."]}
