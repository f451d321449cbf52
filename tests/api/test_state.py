import copy
import json
import pickle
import random

import numpy as np
import pytest

import heartless as hl

# North holds every club but the ace; West holds no club.
DEAL = "N:2...KQJT98765432 AKQJT9876543...A .2.AKQJT9876543. .AKQJT9876543.2."


def after(plays, rules="hearts"):
    return hl.State.parse(DEAL, rules, plays=plays)


def play_out(state, seed=0):
    choose = random.Random(seed).choice
    while not state.is_over:
        state.push(choose(state.legal_moves()))
    return state


@pytest.mark.parametrize(
    ("state", "move", "rule"),
    [
        (after(""), "3C", "North cannot lead 3♣: the opening lead must be the lowest club, 2♣"),
        (after("", hl.Rules(opening="any-club")), "2S", "the opening lead must be a club"),
        (after("2C"), "QS", "East cannot play Q♠: it must follow suit.* East holds A♣"),
        (after("2C AC"), "2H", "no penalty card may be discarded on the first trick"),
        (after("2C AC"), "3H", "South does not hold it"),
        (after("2C AC"), "2C", "it has been played"),
        (after(""), "XH", "the Joker: it is not in this game's pack"),
        (hl.State.random("polignac", 1), "XH", "the Joker: it is not in this game's pack"),
        (after(""), "capot", "this game has no bids"),
        (hl.State.random("polignac", 1), "capot", "the bidding is not open"),
        (hl.State.random("polignac", 1, bidding=True), "7H", "must bid"),
        (hl.State.parse(DEAL, passing="left"), "AS", "North cannot pass A♠"),
        (hl.State.parse("N:Q.2.. .34.. .56.. .78..", leader=0, broken=False), "2H", "not broken"),
        (play_out(after("")), "2C", "the deal is over"),
        *(
            (after(""), bad, "is not a card")
            for bad in ("ZZ", "\ud800", None, -1, 55, 2**80, 0.0, False, [])
        ),
    ],
    ids=lambda value: "",
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(state, move, rule):
    before = state.to_record(), state.hands, state.legal_moves()
    with pytest.raises(hl.IllegalMove, match=rule):
        state.push(move)
    assert (state.to_record(), state.hands, state.legal_moves()) == before


@pytest.mark.parametrize("move", ["2C", "2♣", hl.Card("2C"), 0, np.int64(0)])
def test_a_move_is_a_card_its_name_or_its_index(move):
    state = after("")
    state.push(move)
    assert state.pop() is hl.Card("2C")
    with pytest.raises(hl.IllegalMove, match="no move to take back"):
        state.pop()


def test_a_state_shows_the_play_so_far():
    state = after("2C AC 3D 2D QS 2H AH 2S 3S")
    assert (state.phase, state.leader, state.turn, state.trick) == ("play", 1, 2, ("3S",))
    assert state.tricks == ((0, ("2C", "AC", "3D", "2D"), 1), (1, ("QS", "2H", "AH", "2S"), 1))
    assert state.taken[1] == hl.Cards("2C AC 3D 2D QS 2H AH 2S")
    assert (state.scores, state.broken, state.is_ending) == ([0, 15, 0, 0], True, False)
    assert list(map(len, state.hands)) == [11, 10, 11, 11]


def test_a_finished_deal_has_no_turn_and_no_moves():
    state = play_out(after(""))
    assert (state.phase, state.turn, state.leader, len(state.legal_moves())) == (
        "over",
        None,
        None,
        0,
    )


def test_passed_cards_arrive_once_all_have_chosen():
    state = hl.State.parse(DEAL, passing="1 right")
    for card in ("2C", "QS", "2H"):
        state.push(card)
    assert (state.phase, state.turn, list(map(len, state.hands))) == (
        "passing",
        3,
        [12, 12, 12, 13],
    )
    state.push("2D")
    assert all(
        card in hand for card, hand in zip(["QS", "2H", "2D", "2C"], state.hands, strict=True)
    )
    assert (state.phase, state.turn) == ("play", 3)


def test_passing_to_each_goes_from_the_eldest_and_to_the_left_first():
    state = hl.State.random(hl.Rules("basic", players=3), 1, dealer=0, passing="each")
    passes = play_out(state).to_record()["passes"]
    assert [(p["from"], p["to"]) for p in passes] == [
        (1, 2),
        (1, 0),
        (2, 0),
        (2, 1),
        (0, 1),
        (0, 2),
    ]
    assert {len(p["cards"].split()) for p in passes} == {2}


@pytest.mark.parametrize(("bids", "bidder"), [("no-bid capot", 3), ("no-bid " * 4, None)])
def test_the_first_capot_bid_stands_and_the_eldest_still_leads(bids, bidder):
    state = hl.State.random("polignac", 1, dealer=1, bidding=True)
    for bid in bids.split():
        assert state.phase == "bidding"
        state.push(bid)
    assert (state.phase, state.capot, state.turn) == ("play", bidder, 2)


def test_the_eldest_leads_if_every_club_is_in_the_widow():
    rules = hl.Rules("polignac", opening="lowest-club", widow_size=8)
    state = hl.State.parse("N:KQJAT9... 87.KQJA.. .T987.KQ. ..JAT987.", rules, dealer=0)
    assert (state.turn, state.legal_moves()) == (1, state.hands[1])


@pytest.mark.parametrize("game", hl.GAMES)
def test_pop_and_records_retrace_every_phase(game):
    rules = hl.Rules(game, players=5)
    state = hl.State.random(rules, 3, passing="1 each", bidding=rules.capot_bids)
    choose = random.Random(game).choice
    seen = []
    while not state.is_over:
        move = choose(state.legal_moves())
        seen.append((state.copy(), move))
        state.push(move)
    for earlier, move in reversed(seen):
        assert state.pop() is move
        for twin in (state, hl.State.from_record(json.loads(json.dumps(state.to_record())))):
            assert twin == earlier
            for name in ("phase", "turn", "hands", "taken", "widow", "broken", "capot", "scores"):
                assert getattr(twin, name) == getattr(earlier, name)


@pytest.mark.parametrize(
    "duplicate",
    [hl.State.copy, copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))],
)
def test_a_copy_has_the_history_and_a_life_of_its_own(duplicate):
    state = after("2C AC")
    twin = duplicate(state)
    assert twin == state
    assert twin.pop() == "AC"
    assert twin != state
    assert state.trick == ("2C", "AC")


def test_a_state_cannot_be_made_empty():
    for make in (hl.State, lambda: hl.State.__new__(hl.State), lambda: object.__new__(hl.State)):
        with pytest.raises(TypeError):
            make()


def test_the_hands_set_the_player_count_only_for_a_games_name():
    text = '{"hands": ["A...", "K...", "Q..."]}'
    assert hl.State.parse(text, "omnibus", leader=0).rules == hl.Rules("omnibus", players=3)
    with pytest.raises(hl.InvalidDeal, match="3 hands for 4 players"):
        hl.State.parse(text, hl.Rules("omnibus"), leader=0)


def test_an_argument_never_silently_overrides_the_text():
    text = '{"game": "spot", "hands": ["A...", "K...", "Q..."], "leader": 0}'
    assert hl.State.parse(text).rules.game == "spot"
    with pytest.raises(hl.InvalidRules, match=r"record of Rules\('spot'"):
        hl.State.parse(text, "hearts")
    with pytest.raises(hl.InvalidDeal, match="leader is given both"):
        hl.State.parse(text, leader=1)


def test_a_state_tells_its_plays_passes_side_and_notes():
    passes = [{"from": 0, "to": 1, "cards": "JS 2S 9H"}, {"from": 1, "to": 2, "cards": "AS"}]
    notes = {"passing": "left", "passes": passes, "side": "NS", "meta": {"names": ["Ann"]}}
    state = hl.State.from_record(hl.State.random(seed=7).to_record() | notes)
    assert state.passes == (hl.Pass(0, 1, hl.Cards("JS 2S 9H")), hl.Pass(1, 2, hl.Cards("AS")))
    state.meta["names"].clear()
    state.side.clear()
    assert (state.plays, state.side, state.meta) == ((), [0, 2], {"names": ["Ann"]})
    plain = hl.State.parse("A... K... Q...", leader=1, plays="KS QS")
    assert (plain.plays, plain.passes, plain.side, plain.meta) == (("KS", "QS"), (), None, None)


@pytest.mark.parametrize(("slam", "maker"), [("others", 1), ("self", 1), ("none", None)])
def test_the_slam_maker_is_the_seat_with_every_penalty_card(slam, maker):
    taken = ["", "QS AH KH QH JH TH 9H 8H 7H 6H 5H", ""]
    state = hl.State.parse(".2.. .4.. .3..", hl.Rules(players=3, slam=slam), leader=0, taken=taken)
    for card in ("2H", "4H", "3H"):
        assert state.slam_maker is None
        state.push(card)
    assert state.slam_maker == maker
