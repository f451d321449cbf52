"""Matches: what the person is sent, and what is kept."""

import json
import os
import random
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pytest

import heartless as hl
from heartless._core import picture_of
from heartless.board._matches import SavedMatches
from heartless.board._workers import Workers
from played import played
from served import Served

# North holds every club, and so takes every trick.
MOON = hl.State.parse("N:...AKQJT98765432 ..AKQJT98765432. AKQJT98765432... .AKQJT98765432..")


def saved(seen):
    return hl.Match.from_records(map(json.loads, Path(seen["file"]).read_text().splitlines()))


def move(board, seen, chance=random):
    cards = " ".join(chance.sample(seen["moves"], seen["moves_owed"]))
    return board.post(f"matches/{seen['id']}/move", cards=cards, turn=seen["turn"])


def resumed(board, match):
    """The match, put where the board keeps its own."""
    seen = board.post("matches", level="simple")
    notes = {"side": [0], "meta": {"level": "simple"}}
    Path(seen["file"]).write_text("\n".join(json.dumps(r | notes) for r in match.to_records()))
    return board.get(f"matches/{seen['id']}")


def test_a_move_keeps_what_the_person_added_to_the_file(board):
    seen = board.post("matches", level="simple")
    path = Path(seen["file"])
    record = json.loads(path.read_text())
    path.write_text(
        json.dumps(record | {"note": "mine", "meta": record["meta"] | {"club": "ours"}})
    )
    move(board, seen)
    after = json.loads(path.read_text())
    assert after["passes"] != record.get("passes")
    assert (after["note"], after["meta"]["club"]) == ("mine", "ours")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("hearts", ["partners=separate"]),
        ("heartsette", ["players=7", "passing=1 each"]),
        ("black-maria", []),
        ("polignac", ["players=5"]),
    ],
)
def test_a_match_is_played_out_and_only_the_seats_view_is_sent(board, game, options):
    seed, chance = 987654321987, random.Random(1)
    seen = board.post("matches", game=game, option=[*options, "length=2"], level="easy", seed=seed)
    while not seen["is_over"]:
        match = saved(seen)
        view = match.view(seen["seat"])
        assert hl.View.from_record(seen["view"]) == view
        assert str(seed) not in json.dumps(seen)
        deal = len(match.scores) + 1
        pictures = [each for each in seen["page"]["pictures"] if each["deal"] == deal]
        this_deal = seen["view"] | {"earlier": None}
        told = json.dumps(seen | {"file": "", "id": "", "page": pictures, "view": this_deal})
        named = hl.Cards(set(re.findall(r"\b[2-9TJQKAX][CDHS]\b", told)))
        assert named & view.unseen <= view.passed
        seen = move(board, seen, chance)
    match = saved(seen)
    assert (seen["scores"], seen["totals"]) == (match.scores, match.totals)
    assert seen["winners"] == match.winners != []
    assert board.refused(f"matches/{seen['id']}/undo") == (400, "match-over")


@pytest.mark.parametrize("game", ["hearts", "heartsette", "widow", "polignac"])
def test_a_seats_picture_is_the_same_wherever_the_unseen_cards_lie(game):
    state = hl.State.from_record(
        played(game, players=5, passing="left", bidding=game == "polignac")
    )
    while state.plays:
        state.pop()
        for seat in (0, 3):
            assert picture_of(state.view(seat).sample(seed=1), seat) == picture_of(state, seat)


def test_a_refused_move_changes_nothing_and_tells_of_no_other_hand(board):
    seen = board.post("matches", seed=7, level="simple")
    call, before = f"matches/{seen['id']}", Path(seen["file"]).read_text()
    own, passed = seen["moves"], str(saved(seen).state.passes[0].cards[0])
    for cards, code in [
        (own[:2], "wrong-pass-size"),
        ([own[0]] * 3, "already-passed"),
        ([passed, *own[:2]], "not-in-hand"),
    ]:
        assert board.refused(f"{call}/move", cards=" ".join(cards)) == (400, code)
    assert board.refused(f"{call}/undo") == (400, "no-move-to-undo")
    assert board.refused(f"{call}/slam", choice="self") == (400, "no-slam-to-choose")
    assert board.ask("GET", f"/api/{call}/deals/1").status == 404
    assert Path(seen["file"]).read_text() == before

    after = move(board, seen)
    assert board.refused(f"{call}/undo", turn=seen["turn"]) == (409, "match-moved-on")
    claim = board.ask("POST", f"/api/{call}/claim").json
    assert claim["code"] == "bad-claim"
    assert not re.search(r"[2-9TJQKA][CDHS♠♥♦♣]", claim["message"])
    assert board.post(f"{call}/undo", turn=after["turn"])["view"] == seen["view"]


def test_a_claim_ends_the_deal_and_the_maker_chooses_who_pays(board):
    rules = hl.Rules("hearts", passing=["none"], slam_choice="maker")
    seen = resumed(board, hl.Match(rules, 1, deals=[MOON]))
    call = f"matches/{seen['id']}"
    seen = board.post(f"{call}/claim")
    assert seen["slam_choices"] == {"self": [-26, 0, 0, 0], "others": [0, 26, 26, 26]}
    assert board.get(call)["slam_choices"] == seen["slam_choices"]
    assert board.post(f"{call}/slam", choice="self")["totals"] == [-26, 0, 0, 0]
    finished = board.get(f"{call}/deals/1")
    assert "match" not in finished["record"]
    assert hl.State.from_record(finished["record"]).scores == [-26, 0, 0, 0]


def test_a_finished_deal_is_judged_with_all_that_its_seats_knew_of_the_match(board):
    match = hl.Match(hl.Rules("polignac", length=3), 1)
    for _ in range(2):
        while not match.state.is_over:
            match.state.push(hl.Bot(level="simple").choose(match.view()))
        match.score_deal()
    seen = resumed(board, match)
    finished = board.get(f"matches/{seen['id']}/deals/2")
    listed = board.post("read", Path(seen["file"]).read_text())["deals"][1]
    assert listed["history"] == finished["history"]
    assert finished["history"]["deals_left"] == 2

    first, second = match.deals
    known = {"totals": ",".join(map(str, first.scores)), "history": json.dumps(listed["history"])}
    review = hl.analysis.review(second, "N", totals=first.scores, earlier=[first], samples=30)
    asked = board.post("review", finished["record"], seats="N", samples=30, **known)
    assert asked["decisions"] == review.to_dict()["decisions"]
    start = hl.State.from_record(finished["record"] | {"plays": "", "scores": None})
    view = start.view(totals=first.scores).in_match([first])
    advice = board.post("advise", start.to_record(), samples=30, **known)
    assert advice == board.post("advise", view.to_record(), samples=30)
    assert advice != board.post("advise", start.to_record(), samples=30, totals=known["totals"])


@pytest.mark.parametrize(
    ("history", "reason"),
    [("{", "history: not valid JSON"), ("[]", "must be an object"), ('{"earlir": []}', "earlir")],
)
def test_a_bad_history_is_refused(board, history, reason):
    reply = board.ask("POST", "/api/choose", MOON.to_record(), history=history)
    assert (reply.status, reason in reply.text) == (400, True)


def test_a_match_outlives_the_server_and_a_damaged_one_is_listed_and_kept(tmp_path):
    with Served(tmp_path) as board:
        seen = move(board, board.post("matches", seat="W", level="easy"))
    assert Path(seen["file"]).is_relative_to(tmp_path)
    (damaged := Path(seen["file"]).with_name("cut.jsonl")).write_text('{"hands": ["A')
    with Served(tmp_path) as board:
        listed = {each["id"]: each for each in board.get("matches")}
        assert (listed[seen["id"]]["seat"], listed[seen["id"]]["level"]) == (3, "easy")
        assert "cut.jsonl:1" in listed["cut"]["error"]["message"]
        assert board.get(f"matches/{seen['id']}")["view"] == seen["view"]
        copy = shutil.copyfile(seen["file"], damaged.with_name("My match (2).jsonl"))
        assert board.get(f"matches/{quote(copy.stem)}")["view"] == seen["view"]
        copy.unlink()
        assert board.ask("DELETE", f"/api/matches/{seen['id']}").status == 200
    assert list(damaged.parent.iterdir()) == [damaged]


def test_a_claim_that_is_good_only_as_the_cards_lie_is_refused(board):
    deal = hl.State.parse("E:...AKQJT98765432 ..AKQJT98765432. AKQJT98765432... .AKQJT98765432..")
    seen = resumed(board, hl.Match(hl.Rules(passing="none"), 1, deals=[deal]))
    assert hl.claim(saved(seen).state, seen["seat"]).is_over
    assert board.refused(f"matches/{seen['id']}/claim") == (400, "bad-claim")


def test_no_turn_is_given_again_after_an_undo(board):
    start = board.post("matches", seed=7, level="simple", option="passing=none")
    call, turns = f"matches/{start['id']}", [start["turn"]]
    for card in (*start["moves"], start["moves"][0]):
        turns.append(board.post(f"{call}/move", cards=card, turn=turns[-1])["turn"])
        turns.append(board.post(f"{call}/undo", turn=turns[-1])["turn"])
    assert len(set(turns)) == len(turns)
    assert board.get(call)["turn"] == turns[-1]
    assert board.refused(f"{call}/move", cards=card, turn=turns[0]) == (409, "match-moved-on")


def test_of_two_boards_on_one_folder_only_one_takes_a_move(tmp_path):
    with Served(tmp_path) as one, Served(tmp_path) as other, ThreadPoolExecutor(2) as pool:
        for seed in range(3):
            seen = one.post("matches", seed=seed, level="normal")
            passes = [" ".join(seen["moves"][:3]), " ".join(seen["moves"][3:6])]
            call = f"/api/matches/{seen['id']}/move"
            sent = [
                pool.submit(board.ask, "POST", call, cards=cards, turn=seen["turn"])
                for board, cards in zip((one, other), passes, strict=True)
            ]
            statuses = [each.result().status for each in sent]
            assert sorted(statuses) == [200, 409]
            assert saved(seen).view(seen["seat"]).passed == hl.Cards(passes[statuses.index(200)])
    assert [path.suffix for path in Path(seen["file"]).parent.iterdir()] == [".jsonl"] * 3


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_what_is_no_file_hides_no_match_and_is_named(tmp_path):
    with Served(tmp_path) as board:
        seen = board.post("matches", level="simple")
        folder = Path(seen["file"]).parent
        (folder / "link.jsonl").symlink_to("no/such/file")
        (folder / "loop.jsonl").symlink_to("loop.jsonl")
        (folder / "endless.jsonl").symlink_to("/dev/zero")
        (folder / "folder.jsonl").mkdir()
        os.mkfifo(folder / "pipe.jsonl")
        first, *others = board.get("matches")
        assert first["id"] == seen["id"]
        assert [each["error"]["code"] for each in others] == ["file-error"] * 5
        assert board.refused("matches/pipe/undo") == (400, "file-error")
        for name in ("link", "loop", "endless", "pipe"):
            assert board.ask("DELETE", f"/api/matches/{name}").status == 200
        assert [each["id"] for each in board.get("matches")] == [seen["id"], "folder"]


def test_a_file_that_goes_while_the_matches_are_listed_is_left_out(board, tmp_path, monkeypatch):
    kept = Path(shutil.copy(board.post("matches", level="simple")["file"], tmp_path))
    monkeypatch.setattr(Path, "glob", lambda *_: [tmp_path / "gone.jsonl", kept])
    assert [each["id"] for each in SavedMatches(tmp_path, Workers().ask).listed()] == [kept.stem]


def test_an_unpassable_card_is_neither_offered_nor_taken(board):
    barred = board.post("matches", seed=7, level="simple")["moves"][:3]
    option = "unpassable=" + " ".join(barred)
    seen = board.post("matches", seed=7, level="simple", option=[option])
    assert len(set(seen["moves"]) - set(barred)) == len(seen["moves"]) == 10
    call = f"matches/{seen['id']}/move"
    assert board.refused(call, cards=" ".join(barred)) == (400, "unpassable")
