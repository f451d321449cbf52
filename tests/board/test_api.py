"""The JSON calls give what the case files and the library give."""

import io
import json
import subprocess
import sys
from itertools import pairwise

import pytest

import heartless as hl
from played import BLUNDER, match_on_its_second_deal, played
from samples import cases

ENDING = {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3}


def values(solved):
    return {card: found["value"] for card, found in solved["moves"].items()}


def test_solve_gives_the_values_of_the_case_files(board):
    for case in cases("positions")[::4]:
        solved = board.post("solve", case)
        assert (solved["value"], values(solved)) == (case["value"], case["moves"])
        state = hl.State.from_record(case)
        assert solved["moves"][solved["best"]]["value"] == case["value"]
        for card in solved["line"]:
            state.push(card)
        assert sum(state.scores[seat] for seat in case["side"]) == case["value"]


def test_the_side_is_the_one_asked_for_or_else_the_seat_to_play(board):
    assert board.post("solve", ENDING)["side"] == [3]
    assert board.post("solve", ENDING | {"side": [0]}, side="S")["value"] == 17
    assert board.post("solve", BLUNDER, side="W")["value"] == 13
    assert board.refused("solve", BLUNDER) == (400, "deal-over")


def test_a_stream_starts_with_bounds_that_close_in_on_the_values(board):
    state = hl.State.random("black-maria", seed=7)
    reply = board.ask("POST", "/api/solve", state.to_record(), stream=True)
    answers = list(map(json.loads, reply.text.splitlines()))
    assert None in values(answers[0]).values()
    assert values(answers[-1]) == {str(c): s.value for c, s in hl.solve_moves(state).items()}
    for before, after in pairwise(answers):
        for card, new in after["moves"].items():
            old = before["moves"][card]
            assert old["low"] <= new["low"] <= new["high"] <= old["high"]


def test_a_step_along_the_line_reuses_the_table_though_other_sides_came_between(board):
    state = hl.State.random("hearts", seed=11)
    line = board.post("solve", state.to_record(), side=0)["line"]
    board.post("solve", state.to_record(), side=1, time_limit=0.05)
    for card in line[:4]:
        state.push(card)
    cold = sum(found.nodes for found in hl.solve_moves(state, 0).values())
    assert board.post("solve", state.to_record(), side=0)["nodes"] < cold / 2


def test_summarize_and_review_are_the_librarys(board):
    summary = hl.analysis.summarize(hl.State.from_record(ENDING)).to_dict()
    found = board.post("summarize", ENDING)
    assert [side | {"line": ""} for side in found["sides"]] == [
        side | {"line": ""} for side in summary["sides"]
    ]
    review = hl.analysis.review(hl.State.from_record(BLUNDER), "W", totals=[9, 8, 7, 6])
    assert board.post("review", BLUNDER, seats="W", totals="9,8,7,6") == review.to_dict()


def test_the_bot_answers_the_same_from_a_view_and_from_its_deal(board):
    state = hl.State.from_record(ENDING)
    view, bot = state.view(), hl.Bot(seed=0, samples=2000)
    for record in (view.to_record(), ENDING):
        choices = board.post("advise", record)["choices"]
        assert [(each["cards"], each["expected"]) for each in choices] == [
            (str(each.cards), round(each.expected, 3)) for each in bot.advise(view)
        ]
        assert board.post("choose", record, level="easy")["move"] == hl.Bot(
            seed=0, level="easy"
        ).choose(view)
        beliefs = board.post("beliefs", record)["beliefs"]
        assert beliefs.keys() == set(map(str, view.unseen))
        assert beliefs["AS"] == pytest.approx(bot.beliefs(view)[:, int(hl.Card("AS"))], abs=1e-3)
        assert board.post("legal-moves", record)["moves"] == ["8H", "KH", "4S", "QS"]


def test_a_position_from_memory_is_advised_on_once_its_capot_is_told(board):
    record = {"game": "polignac", "seat": "S", "hand": "KQ...", "gone": ".KQJAT987" * 3}
    assert board.refused("advise", record) == (400, "needs-capot")
    answer = board.post("advise", record | {"capot": "S", "tricks_won": [0, 0, 6, 0]})
    assert answer["choices"][0]["chances"]["slam"] == 1


@pytest.mark.parametrize("game", hl.GAMES)
def test_every_setting_of_a_game_reads_back_as_itself(board, game):
    (listed,) = (each for each in board.get("games") if each["game"] == game)
    for players in listed["players"]:
        rules = board.get("rules", game=game, option=f"players={players}")
        assert len(rules["pack"]) == players * rules["hand_size"] + rules["widow_size"]
    for name, setting in board.get("rules", game=game)["settings"].items():
        if (name, setting["value"]) != ("widow", "none"):
            option = f"{name}={setting['value']}"
            assert board.get("rules", game=game, option=option)["options"] == {}, option
    assert board.get("deal", game=game, seed=7) == hl.State.random(game, 7).to_record()


def test_the_rest_of_a_draft_is_dealt_evenly_and_its_own_cards_stay(board):
    draft = {"hands": [["QS"], [], ["2H", "AC"], []], "widow": ["3D"]}
    holders = []
    for seed in range(100):
        dealt = board.post("deal-rest", draft, game="heartsette", seed=seed)
        state = hl.State.from_record(dealt | {"game": "heartsette"})
        assert hl.Cards("QS") <= state.hands[0]
        assert hl.Cards("2H AC") <= state.hands[2]
        assert "3D" in state.widow
        holders += [seat for seat, hand in enumerate(state.hands) if "AS" in hand]
    assert board.post("deal-rest", draft, game="heartsette", seed=99) == dealt
    assert min(map(holders.count, range(4))) >= 10
    assert board.refused("deal-rest", {"hands": "none"}) == (400, "invalid-deal")
    assert board.refused("deal-rest", {"game": "polignac"}) == (400, "invalid-deal")


@pytest.mark.parametrize("form", ["json", "csv", "pbn"])
def test_what_is_written_reads_back(board, form):
    record = played("polignac", players=5, bidding=True) | {"meta": {"notes": "é\ud800<b>"}}
    text = board.ask("POST", "/api/write", record, format=form).text
    assert board.post("read", text.encode())["deals"][0]["record"] == record


def test_the_deal_that_a_match_has_come_to_is_not_opened(board):
    text = "\n".join(map(json.dumps, match_on_its_second_deal().to_records()))
    finished, current = board.post("read", text.encode())["deals"]
    assert (bool(finished["record"]), current["record"], current["draft"]) == (True, None, None)


@pytest.mark.parametrize("form", ["json", "csv", "pbn"])
def test_what_is_written_keeps_its_match_and_its_labels(board, form):
    record = hl.Match(seed=1).to_records()[0] | {"note": "mine"}
    text = board.ask("POST", "/api/write", record, format=form).text
    (written,) = (entry.record() for entry in hl.formats.read_deals(io.BytesIO(text.encode())))
    assert (written["match"], written["note"]) == (record["match"], "mine")


def test_the_deal_that_a_match_has_come_to_is_not_reviewed_either(board):
    record = match_on_its_second_deal().to_records()[-1]
    error = board.post("read", json.dumps(record).encode())["deals"][0]["error"]
    assert "still being played" in error["message"]
    assert board.ask("POST", "/api/review", record, samples=30).json == error


def test_a_memory_that_no_ending_can_stand_for_is_not_set_up(board):
    record = {"game": "slobberhannes", "hand": "AKQ...", "gone": "JT987.AKQJT987.AKQJT98."}
    (deal,) = board.post("read", json.dumps(record | {"seat": "S"}).encode())["deals"]
    assert (deal["record"], "the first trick" in deal["error"]["message"]) == (None, True)


def test_a_bad_deal_of_a_file_has_its_line_and_its_cards_and_hides_no_other(board):
    text = "\n".join(
        map(json.dumps, [ENDING, ENDING | {"hands": ["A...", "A...", "2..."]}, ENDING])
    )
    first, bad, last = board.post("read", text.encode("utf-16"))["deals"]
    assert first["record"] == last["record"] == hl.State.from_record(ENDING).to_record()
    assert (bad["line"], bad["record"], bad["draft"]["hands"]) == (
        2,
        None,
        [["AS"], ["AS"], ["2S"]],
    )


def test_house_rules_are_for_a_deal_that_names_no_game(board):
    text = "\n".join(map(json.dumps, [ENDING, ENDING | {"game": "hearts"}]))
    silent, named = board.post("read", text, game="basic", option="queen=5")["deals"]
    assert (silent["record"]["game"], silent["record"]["options"]) == ("basic", {"queen": 5})
    assert (named["record"]["game"], named["record"].get("options")) == ("hearts", None)


def test_one_hand_or_a_view_becomes_a_deal_to_look_at_from_that_seat(board):
    view = hl.State.from_record(ENDING).view()
    (deal,) = board.post("read", json.dumps(view.to_record()))["deals"]
    assert hl.State.from_record(deal["record"]).view(deal["seat"]) == view
    (deal,) = board.post("read", "K76543.82.AJ.Q84")["deals"]
    assert deal["record"]["hands"][deal["seat"]] == "K76543.82.AJ.Q84"
    assert deal["record"]["side"] == [deal["seat"]]
    assert "made up" in deal["record"]["meta"]["notes"]
    for text, players in [("K765.82.AJ.Q8", 5), (json.dumps(ENDING), 4)]:
        (deal,) = board.post("read", text, option="players=5")["deals"]
        assert len(deal["record"]["hands"]) == players


def test_a_file_past_the_limit_says_that_it_was_cut(board):
    found = board.post("read", f"{json.dumps(ENDING)}\n" * 1001)
    assert (len(found["deals"]), found["is_complete"]) == (1000, False)


@pytest.mark.parametrize(
    ("call", "body", "query", "expected"),
    [
        ("position", ENDING, {"moves": "QS 9H"}, (400, "must-follow-suit")),
        ("solve", ENDING | {"game": "bridge"}, {"stream": True}, (400, "unknown-game")),
        ("summarize", ENDING, {"side": "9", "stream": True}, (400, "invalid-question")),
        ("solve", ENDING, {"time_limit": 121}, (422, "invalid-request")),
        ("solve", ENDING, {"time_limit": "nan"}, (422, "invalid-request")),
        ("advise", ENDING, {"samples": 10**6}, (422, "invalid-request")),
        ("advise", ENDING, {"seat": "N"}, (400, "out-of-turn")),
        ("solve", ENDING, {"sid": "S"}, (422, "invalid-request")),
        ("solve", [ENDING], {}, (400, "invalid-deal")),
        ("solve", "[" * 100_000, {}, (400, "invalid-deal")),
        ("solve", b"\xff", {}, (400, "invalid-deal")),
        ("solve", '{"meta": NaN}', {}, (400, "invalid-deal")),
        ("solve", ENDING | {"meta": "x" * 10**6}, {}, (413, "too-large")),
        ("read", "", {}, (400, "invalid-deal")),
        ("games", None, {}, (405, "method-not-allowed")),
        ("nothing", None, {}, (404, "not-found")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_has_its_code_and_message(board, call, body, query, expected):
    assert board.refused(call, body, **query) == expected


def test_schemathesis_finds_no_server_error_and_no_answer_unlike_its_description(board, tmp_path):
    pytest.importorskip("schemathesis")
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    done = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", "--checks", checks),
            *("--header", f"Authorization: Bearer {board.token}", "--seed", "1"),
            *("--phases", "examples,fuzzing", "--max-examples", "10", "--no-color"),
            f"http://127.0.0.1:{board.port}/openapi.json",
        ],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    calls = sum(map(len, board.ask("GET", "/openapi.json").json["paths"].values()))
    assert f"Tested: {calls}" in done.stdout
