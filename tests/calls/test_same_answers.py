"""Over HTTP, through the C library and in Node, the answers are the same."""

import zlib

import pytest

import heartless as hl
from samples import cases
from signatures import BOTS_SIGNATURE, solvers_problems


def having(key, *files):
    return [case for name in files for case in cases(name) if key in case]


def test_the_scores_of_the_case_files(face):
    for case in having("scores", "deals", "house-rules", "league-rules"):
        assert face.call("position", record=case)["state"]["scores"] == case["scores"]


def test_the_values_of_the_case_files(face):
    for case in having("value", "positions", "endings", "house-rules", "league-rules"):
        solved = face.call("solve", record=case)
        moves = {card: found["value"] for card, found in solved["moves"].items()}
        assert (solved["value"], moves) == (case["value"], case["moves"])


def test_the_problems_of_the_solvers_signature_take_the_native_nodes(face):
    """A call always has a time limit, under which the solver looks for its card sooner."""
    for state, side in solvers_problems():
        asked = {"side": side} if side else {}
        solved = face.call("solve", record=state.to_record(), each_card=False, **asked)
        assert solved["nodes"] == hl.solve(state, side, time_limit=30).nodes


@pytest.mark.long_search
def test_the_bots_signature_with_each_pass_given_whole(face):
    moves = []
    for seed, game in enumerate(hl.GAMES):
        match = hl.Match(game, seed=seed)
        while not match.state.is_over:
            seat = match.state.turn
            for move in face.call("choose", record=match.view().to_record(), seed=seed)["moves"]:
                moves.append(next(each for each in match.state.legal_moves() if str(each) == move))
                match.state.push(move)
            assert match.state.phase != "passing" or match.state.turn != seat
    assert zlib.crc32(bytes(moves)) == BOTS_SIGNATURE


@pytest.mark.parametrize("game", ["hearts", "widow", "heartsette", "polignac"])
def test_a_table_can_be_drawn_from_the_stable_keys_and_a_seat_is_told_only_its_view(face, game):
    state = hl.State.random(game, 3, passing=True, bidding=game == "polignac")
    while True:
        record = state.to_record()
        table = face.call("position", record=record)["state"]
        assert list(map(hl.Cards, table["hands"])) == list(state.hands)
        assert (table["phase"], table["turn"]) == (state.phase, state.turn)
        assert (table["leader"], table["trick"]) == (state.leader, list(map(str, state.trick)))
        assert table["tricks"] == [
            {"leader": trick.leader, "cards": list(map(str, trick.cards)), "winner": trick.winner}
            for trick in state.tricks
        ]
        assert (hl.Cards(table["widow"]), table["points"]) == (state.widow, state.scores)
        assert table["scores"] == (state.scores if state.is_over else None)

        view = face.call("view", record=record, seat=1)
        assert view == state.view(1).to_record()
        seen = face.call("position", record=view)["state"]
        assert seen == face.call("position", record=record, seat=1)["state"]
        assert (seen["hands"][1], seen["points"]) == (table["hands"][1], state.view(1).scores)
        hidden = [*seen["hands"][:1], *seen["hands"][2:], seen["widow"]]
        assert {card for cards in hidden for card in cards} <= {None}
        if state.phase != "passing":
            assert list(map(len, seen["hands"])) == list(map(len, table["hands"]))
        if state.is_over:
            break
        for _ in range(5):
            if not state.is_over:
                state.push(state.legal_moves()[0])


@pytest.mark.parametrize(
    ("name", "parameters", "code"),
    [
        ("solve", {"time_limit": 121}, "invalid-request"),
        ("advise", {"samples": 10**6}, "invalid-request"),
        ("solve", {"sid": "S"}, "invalid-request"),
        ("solve", {"side": "9"}, "invalid-question"),
        ("advise", {"seat": "N"}, "out-of-turn"),
        ("position", {"moves": "q♠ 9h"}, "must-follow-suit"),
        ("nothing", {}, "not-found"),
    ],
)
def test_an_error_has_the_same_code(face, name, parameters, code):
    ending = {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3}
    assert face.call(name, record=ending, **parameters)["code"] == code


def test_labels_are_passed_over_unless_they_describe_the_deal_and_notes_come_back(face):
    meta = {"names": ["É", "♠", "😀", "<b>"], "__proto__": [0.1 + 0.2, -5, None, {}]}
    ending = {"hands": ["a♠ 2♥", ["KS", "3h"], "Q.4..", "♠J ♥5"], "leader": "N", "meta": meta}
    record = face.call("position", record=ending | {"id": 7, "source": "a club"})["record"]
    assert record == hl.State.from_record(ending).to_record()
    for label in ({"play": "AS"}, {"history": "AS KS"}, {"hearts_broken": False}, {"turn": "E"}):
        assert face.call("position", record=ending | label)["code"] == "invalid-deal"


def test_deals_by_conditions_and_a_simulation_of_them(face):
    given, choices = {"S": "Qxx.*.*.*", "W": "hearts>=5"}, ["pass QS", "keep QS"]
    assert face.call("probability", given=given)["probability"] == hl.probability("hearts", given)
    record = face.call("deal", given=given, seed=1, cards_each=6)
    assert hl.State.from_record(record) == hl.State.random(seed=1, given=given, cards_each=6)
    assert face.call("deal", given={"S": "hearts=14"})["code"] == "no-such-deal"

    found = face.call("simulate", given=given, choices=choices, deals=100, seed=1)
    native = hl.analysis.simulate("hearts", given, choices=choices, deals=100, seed=1)
    for ours, theirs in zip(found["choices"], native.choices, strict=True):
        assert ours["difference"] == pytest.approx(theirs.difference._asdict())
        assert ours["chances"] == theirs.chances


@pytest.mark.parametrize("goal", ["score", "duck", "moon", "stop"])
def test_a_puzzle_and_a_try_at_it(face, goal):
    native = next(hl.analysis.puzzles(goal=goal, seed=1))
    puzzle = face.call("puzzle", goal=goal, seed=1)
    assert puzzle | {"keys": hl.Cards(puzzle["keys"])} == native.to_dict() | {"keys": native.keys}
    asked = {"record": puzzle["record"], "goal": goal}
    assert face.call("check-puzzle", **asked) == puzzle
    for card in map(str, native.state.legal_moves()):
        assert face.call("try-puzzle", cards=card, **asked) == native.answer(card).to_dict()
