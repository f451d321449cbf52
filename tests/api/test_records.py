import pytest

import heartless as hl

HANDS = ["2...KQJT98765432", "AKQJT9876543...A", ".2.AKQJT9876543.", ".AKQJT9876543.2."]
DEAL = {"hands": HANDS}
ENDING = {"hands": ["A.7..", "K.8..", "Q.9..", "J.T.."], "leader": 0}
POLIGNAC = {
    "game": "polignac",
    "hands": ["KQJAT987...", ".KQJAT987..", "..KQJAT987.", "...KQJAT987"],
}
SWAP = [{"from": 0, "to": 1, "cards": "2S 2C"}, {"from": 1, "to": 0, "cards": "AC QS"}]


def with_hand(hand):
    return {"hands": [hand, *HANDS[1:]]}


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ([], "must be a JSON object"),
        ({}, "has no hands"),
        ({"hands": "A... K... Q..."}, "hands must be a list"),
        (DEAL | {"version": 2}, "version 2: upgrade"),
        (DEAL | {"version": "1"}, "version must be a whole number"),
        (DEAL | {"options": {"players": 5}}, "4 hands for 5 players"),
        (with_hand("...KQJT98765432"), "North has 12 cards and .* has 13"),
        (with_hand("Q...KQJT98765432"), "Q♠ is in both North's hand and East's hand"),
        (with_hand("2...KQJT98765433"), "North's hand: 3C is there twice"),
        (with_hand("2...KQJT98765xxx"), "which small card"),
        (with_hand("1...KQJT98765432"), "'1' is not a rank, in the spades"),
        (with_hand("X...KQJT98765432"), "among the hearts, is the Joker"),
        (with_hand(".X..KQJT98765432"), "lacks the Joker, found in North's hand"),
        (with_hand("2..KQJT98765432"), "spades.hearts.diamonds.clubs"),
        (with_hand(7), "spades.hearts.diamonds.clubs"),
        (DEAL | {"game": "polignac"}, "pack of 32 cards lacks"),
        (DEAL | {"game": "widow"}, "13 cards, and a full deal has 12"),
        (DEAL | {"widow": "2C"}, "2♣ is in both the widow and North's hand"),
        (DEAL | {"dealer": 4}, "dealer must be a seat from 0 to 3"),
        (DEAL | {"dealer": True}, "dealer must be a seat"),
        (DEAL | {"leader": 1}, "cannot be East.* North holds the lowest club"),
        (DEAL | {"broken": True}, "broken is for an ending"),
        (DEAL | {"taken": ["2C", "", "", ""]}, "taken is for an ending"),
        (DEAL | {"capot": 0}, "capot cannot be bid"),
        (DEAL | {"plays": "2C ZZ"}, "plays: 'ZZ' is not a card"),
        (DEAL | {"side": []}, "at least one seat"),
        (DEAL | {"passes": SWAP[:1]}, "North passes 2 cards and receives 0"),
        (DEAL | {"passes": [{"from": 0, "to": 0, "cards": "2S"}]}, "cannot pass to itself"),
        (DEAL | {"passes": [{"from": 0, "cards": "2S"}]}, "pass 1: .* not of the form"),
        (DEAL | {"passing": "left", "passes": SWAP}, "East does not pass to North"),
        (
            DEAL | {"passing": "each", "passes": [{"from": 0, "to": 2, "cards": "2S"}]},
            "North has not finished an earlier pass",
        ),
        (DEAL | {"passing": "1 left", "passes": SWAP[:1]}, "passes 2 cards, and the pass is 1"),
        (DEAL | {"passing": "left", "plays": "2C"}, "plays, move 1: .* passing phase"),
        (POLIGNAC | {"bids": "capot", "capot": 1}, "capot and bids disagree"),
        (POLIGNAC | {"bids": "capot KS"}, "bids, move 2: .* play phase"),
        ({"hands": ENDING["hands"]}, "for an ending, name the leader"),
        ({"hands": ["..."] * 4, "leader": 0}, "hold no cards"),
        (ENDING | {"taken": ["QS", "", "", ""]}, "Q♠ is in both North's tricks and South's hand"),
        (ENDING | {"taken": ["2C"]}, "each of 4 seats"),
        (ENDING | {"broken": "no"}, "true or false"),
        (ENDING | {"widow": "2C"}, "this game's has 0"),
        (ENDING | {"widow": "capot"}, "is a bid"),
        (ENDING | {"game": "heartsette", "widow": "2C"}, "the first trick has taken it"),
        (ENDING | {"game": "polignac", "capot": 0}, "ending cannot have a capot bid"),
        (ENDING | {"passing": "1 left"}, "ending has no passes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_record_is_refused_with_the_reason(record, reason):
    with pytest.raises(hl.InvalidDeal, match=reason):
        hl.State.from_record(record)


@pytest.mark.parametrize("options", [{"game": "spot"}, {"self": 1}, {1: 2}, ["joker"], "joker"])
def test_unknown_options_are_refused(options):
    with pytest.raises(hl.InvalidRules):
        hl.State.from_record(DEAL | {"options": options})


def test_an_illegal_move_in_a_record_is_named_by_its_place():
    with pytest.raises(hl.IllegalMove, match="plays, move 2: East cannot play Q♠"):
        hl.State.from_record(DEAL | {"plays": "2C QS"})
    passed_on = [SWAP[0], SWAP[1] | {"cards": "2C QS"}]
    with pytest.raises(hl.IllegalMove, match="passes: East cannot pass 2♣"):
        hl.State.from_record(DEAL | {"passes": passed_on})


@pytest.mark.parametrize(
    "key", ["play", "option", "Plays", "hand", "widwo", "dealor", "pass", "gamee"]
)
def test_a_near_miss_of_a_key_is_an_error(key):
    with pytest.raises(hl.InvalidDeal, match=f"no key '{key}': did you mean"):
        hl.State.from_record(DEAL | {key: ""})


@pytest.mark.parametrize("key", ["name", "site", "players", "deal", "seed", "scores", "id", "", 3])
def test_other_keys_are_ignored(key):
    assert hl.State.from_record(DEAL | {key: "x"}) == hl.State.from_record(DEAL)


@pytest.mark.parametrize(
    "key",
    [
        "version",
        "game",
        "options",
        "hands",
        "widow",
        "dealer",
        "capot",
        "side",
        "passing",
        "passes",
        "bids",
        "plays",
        "leader",
        "broken",
        "taken",
    ],
)
def test_no_value_of_a_key_gives_any_other_kind_of_error(key):
    odd = [
        -1,
        10**5000,
        1.5,
        "?",
        "\ud800",
        "\0",
        [[]],
        [{}],
        [None] * 4,
        {"?": []},
        b"2C",
        object(),
    ]
    for record in (DEAL, ENDING, POLIGNAC):
        for value in odd:
            with pytest.raises(hl.HeartlessError):
                hl.State.from_record(record | {key: value})


def test_hands_are_read_in_any_order_and_written_as_the_game_ranks():
    ending = {"hands": ["10aK.-..", ".7AJ..", "..789."], "leader": 0}
    assert hl.State.from_record(ending | {"game": "polignac"}).to_record()["hands"] == [
        *("KAT...", ".JA7..", "..987.")
    ]
    joker = {"game": "joker", "hands": [".XTJ..", "234...", "567..."], "leader": 0}
    assert hl.State.from_record(joker).to_record()["hands"][0] == ".JXT.."


def test_a_widow_left_out_is_the_rest_of_the_pack():
    record = hl.State.random("heartsette", seed=1).to_record()
    widow = record.pop("widow")
    assert str(hl.State.from_record(record).widow) == widow


def test_where_the_eldest_leads_the_leader_fixes_the_dealer():
    assert hl.State.from_record(POLIGNAC | {"leader": "S"}).dealer == 1


def test_house_passes_are_kept_as_given_and_can_be_taken_back():
    state = hl.State.from_record(DEAL | {"passes": SWAP})
    assert (state.to_record()["passes"], state.turn) == (SWAP, 1)
    for card in ("QS", "AC", "2C"):
        assert state.pop() == card
        assert hl.State.from_record(state.to_record()) == state


def test_meta_and_side_are_kept_and_not_shared():
    record = ENDING | {"meta": {"names": ["Ann"]}, "side": [0, 2]}
    state = hl.State.from_record(record)
    record["meta"]["names"].clear()
    state.to_record()["meta"]["names"].clear()
    kept = state.copy().to_record()
    assert (kept["meta"], kept["side"]) == ({"names": ["Ann"]}, [0, 2])


@pytest.mark.parametrize(
    "meta",
    [(1, 2), {1: "a"}, [10**30, 1.5, True, None], {"a": {"b": {3}}}, "\ud800", b"x", hl.Card("QS")],
    ids=ascii,
)
def test_meta_that_is_no_json_is_kept_as_given(meta):
    state = hl.State.from_record(ENDING | {"meta": meta})
    assert ascii(state.meta) == ascii(state.to_record()["meta"]) == ascii(meta)


def test_a_value_that_holds_itself_is_refused_or_kept():
    loop = []
    loop += [loop, loop]
    with pytest.raises(hl.InvalidDeal, match="dealer must be a seat"):
        hl.State.from_record(DEAL | {"dealer": loop})
    assert len(hl.State.from_record(DEAL | {"meta": loop}).meta[0][1]) == 2


def test_a_refused_value_is_shown_short_and_as_text():
    with pytest.raises(hl.InvalidDeal) as refusal:
        hl.State.from_record(DEAL | {"dealer": "\x1b[2J\x9b" + "♠" * 10_000})
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 150
