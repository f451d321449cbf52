import errno
import json
import os
import re
import shutil
from itertools import repeat
from pathlib import Path

import pytest

import heartless as hl
from samples import read_records

# With one penalty card, every deal ends in a slam.
ONLY_THE_QUEEN = {rank + "H": 0 for rank in "23456789TJQKA"}


class Player:
    """Types its script, in which None is any legal answer. It looks at the saved match for that."""

    def __init__(self, path, script):
        self.path = path
        self.script = iter(script)
        self.states = []

    def __call__(self, prompt):
        print(prompt)
        *_, last = hl.formats.read_deals(self.path)
        state = hl.State.from_record(last.record())
        self.states.append(state)
        answer = next(self.script, EOFError)
        if isinstance(answer, type):
            raise answer
        if callable(answer):  # Something that happens while the player thinks.
            answer = answer()
        if answer is not None:
            return answer
        count = sum(map(int, re.findall(r"(\d+) cards? to", prompt))) or 1
        return "others" if state.is_over else " ".join(map(str, state.legal_moves()[:count]))


@pytest.fixture
def play(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(script, *flags, save="match.jsonl"):
        player = Player(tmp_path / save, script)
        monkeypatch.setattr("builtins.input", player)
        seed = () if "--resume" in flags else ("--seed", 7)
        outcome = run("play", "--level", "simple", "--save", save, *seed, *flags)
        return outcome, player.states

    return play


def saved(name="match.jsonl"):
    with open(name, encoding="utf-8") as file:
        return hl.Match.from_records([json.loads(line) for line in file])


@pytest.mark.parametrize("game", hl.GAMES)
def test_a_match_of_any_game_is_played_to_its_end(play, game):
    players = 3 + hl.GAMES.index(game) % 4
    options = ("--option", f"players={players}", "--option", "target=8")
    outcome, _ = play(repeat(None), "--game", game, *options)
    match = saved()
    assert (outcome.status, match.is_over, match.rules.game) == (0, True, game)
    assert f"Total {' '.join(map(str, match.totals))} The match is won by" in outcome.words


def test_a_pass_to_each_is_shared_out_in_the_order_named(play):
    hand = hl.State.random(hl.Rules("basic", players=3), 7).hands[0]
    flags = ("--game", "basic", "--option", "players=3", "--option", "passing=1 each")
    outcome, _ = play([f"{hand[5]} {hand[0]}"], *flags)
    assert "Pass 1 card to Wren, then 1 card to Finch" in outcome.words
    own = [(e["to"], e["cards"]) for e in saved().state.to_record()["passes"] if e["from"] == 0]
    assert own == [(1, hand[5]), (2, hand[0])]


# South holds ♠ K 7 6 5 4 3, ♥ 8 2, ♦ A J and ♣ Q 8 4, and with no pass follows to West's 2♣.
@pytest.mark.parametrize(
    ("passing", "typed", "reason"),
    [
        ("none", "zz", "'zz' is not a card"),
        ("none", "", "name 1 card, as in 4C"),
        ("none", "4C 8C", "name 1 card"),
        ("none", "KS", "must follow suit"),
        ("none", "AS", "you do not hold A♠"),
        ("none", "[/b]\x1b", "cannot read '[/b]"),
        ("left", "KS 7S", "name 3 cards"),
        ("left", "KS 7S KS", "K♠ is named twice"),
        ("left", "KS 7S 9H", "you do not hold 9♥"),
    ],
)
def test_a_bad_answer_gets_its_reason_and_changes_nothing(play, passing, typed, reason):
    outcome, states = play([typed], "--option", f"passing={passing}")
    assert reason in outcome.words
    assert states[0] == states[1]


@pytest.mark.parametrize("typed", ["qc", " CQ ", "Q♣"])
def test_a_card_may_be_typed_in_any_of_its_forms(play, typed):
    play([typed], "--option", "passing=none")
    assert "QC" in saved().state.tricks[0].cards


def test_undo_goes_back_a_choice_at_a_time_and_a_pass_is_one_choice(play):
    outcome, states = play([None, None, "undo", "u", "undo"])
    assert [state.phase for state in states[:3]] == ["passing", "play", "play"]
    assert states[3:] == [states[1], states[0], states[0]]
    assert outcome.words.count("You have made no move in this deal") == 1


def test_a_hint_lists_the_legal_cards_and_plays_none(play):
    outcome, states = play(["hint"], "--option", "passing=none")
    assert sorted(re.findall(r"(\S+) +-?[\d.]+ ± ", outcome.out)) == ["4♣", "8♣", "Q♣"]
    assert states[0] == states[1]


@pytest.mark.parametrize("seat", range(4))
def test_only_its_taker_is_shown_the_widow_or_its_points_and_no_hidden_card_is_named(play, seat):
    script = [None, None, "tricks", "score", "help"]
    outcome, states = play(script, "--game", "heartsette", "--seat", seat)
    state, record = states[-1], states[-1].to_record()
    taker, widow = state.tricks[0].winner, hl.Cards(record["widow"])
    seen = hl.Cards(record["plays"]) | states[0].hands[seat] | state.hands[seat]
    named = hl.Cards(re.findall("(?:10|[2-9JQKA])[♠♥♦♣]", outcome.out))
    assert named - seen == (widow if taker == seat else hl.Cards())

    assert widow & state.rules.values
    points = f"You {state.scores[seat]}" if taker == seat else " 0 + widow"
    assert points in outcome.out.split("Points:")[-1]


@pytest.fixture
def slam_maker(tmp_path):
    """Saves a match whose first deal is played out but not scored, and gives the seat to choose."""
    match = hl.Match(hl.Rules("basic", values=ONLY_THE_QUEEN), seed=7)
    while not match.state.is_over:
        match.state.push(match.state.legal_moves()[0])
    (tmp_path / "slam.jsonl").write_text(json.dumps(match.to_records()[0]))
    return next(seat for seat, cards in enumerate(match.state.taken) if "QS" in cards)


@pytest.mark.parametrize(("choice", "own", "others"), [("self", -13, 0), ("OTHERS", 0, 13)])
def test_the_maker_of_a_slam_chooses_how_it_is_scored(play, slam_maker, choice, own, others):
    outcome, _ = play(["moon", choice], "--resume", "slam.jsonl", "--seat", slam_maker)
    assert "Try again: type self or others" in outcome.words
    assert saved().scores == [[own if seat == slam_maker else others for seat in range(4)]]


def test_a_bot_whose_slam_gives_it_the_lead_charges_the_others(play, slam_maker):
    outcome, _ = play([], "--resume", "slam.jsonl", "--seat", (slam_maker + 1) % 4)
    assert "has shot the moon, and adds it to the others' scores" in outcome.words
    assert sorted(saved().totals) == [0, 13, 13, 13]


@pytest.mark.parametrize(
    ("leaving", "status"), [("quit", 0), (EOFError, 0), (KeyboardInterrupt, 130)]
)
def test_however_the_player_leaves_the_deals_are_saved_for_review(run, play, leaving, status):
    outcome, states = play([None] * 16 + [leaving])
    assert (outcome.status, saved().state) == (status, states[-1])
    assert "heartless review match.jsonl" in outcome.out
    reviews = run("review", "match.jsonl", "--json", "--time-limit", 0, "--samples", 30).objects
    assert [len(review["decisions"]) for review in reviews] == [14, 0]
    assert {each["seat"] for review in reviews for each in review["decisions"]} == {2}


def test_a_resumed_match_goes_on_as_if_unbroken_and_in_a_new_file(play):
    play([None] * 20, "--seat", "E", save="whole.jsonl")
    play([None] * 5, "--seat", "E", save="first.jsonl")
    play([None] * 15, "--resume", "first.jsonl", save="second.jsonl")
    assert saved("second.jsonl").to_records() == saved("whole.jsonl").to_records()
    assert saved("first.jsonl").scores == []


def test_no_file_is_overwritten(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("time.strftime", lambda _: "today")
    (tmp_path / "today.jsonl").write_text("mine")
    refused = run("play", "--save", "today.jsonl")
    assert (refused.status, "exists already" in refused.err) == (2, True)
    assert run("play", "--level", "simple").status == 0
    assert (tmp_path / "today.jsonl").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["today-2.jsonl", "today.jsonl"]


def test_with_json_the_talk_goes_to_standard_error_and_the_records_come_out(play, tmp_path):
    outcome, _ = play([None] * 15, "--json")
    assert outcome.objects == read_records(tmp_path / "match.jsonl")
    assert "Trick 13 of 13" in outcome.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--seat", "9"], "--seat must be a seat"),
        (["--level", "wizard"], "wizard"),
        (["--save", "no/such/folder"], "cannot save the match"),
        (["--resume", "absent.jsonl"], "absent.jsonl"),
        (["--resume", "absent.jsonl", "--game", "spot"], "has its own"),
    ],
)
def test_a_bad_flag_is_refused_and_leaves_no_file(run, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    outcome = run("play", *flags)
    assert (outcome.status, list(tmp_path.iterdir())) == (2, [])
    assert message in outcome.err


def test_a_resumed_match_keeps_its_level_and_may_go_on_in_its_own_file(play, run, monkeypatch):
    play([None])
    before = saved().state
    monkeypatch.setattr("builtins.input", Player(Path("match.jsonl"), [None]))
    assert run("play", "--resume", "match.jsonl", "--save", "./match.jsonl").status == 0
    assert [path.name for path in Path().iterdir()] == ["match.jsonl"]
    assert saved().state.meta["level"] == "simple"
    assert len(saved().state.plays) > len(before.plays)
    play([None, None], save="whole.jsonl")
    assert saved().state == saved("whole.jsonl").state


@pytest.mark.parametrize(
    ("name", "form"),
    [("m.jsonl", "jsonl"), ("m.json", "json"), ("m.CSV", "csv"), ("m.pbn", "pbn"), ("m", "jsonl")],
)
def test_a_match_resumed_in_place_keeps_its_format_and_what_was_added(play, name, form):
    def read():
        return [entry.record() for entry in hl.formats.read_deals(name, form)]

    play([None] * 20)
    records = read_records(Path("match.jsonl"))
    for number, record in enumerate(records):
        record["note"], record["meta"]["club"] = f"mine {number}", f"ours {number}"
    records[-1]["turn"] = 2  # After another move, it would have the record refused.
    hl.formats.write_deals(records, name, form)
    assert play([None] * 15, "--resume", name, save=name)[0].status == 0
    added = [(record.get("note"), record["meta"].get("club")) for record in read()]
    assert added == [("mine 0", "ours 0"), ("mine 1", "ours 1"), (None, None)]
    hl.formats.write_deals(read(), "again", form)
    assert Path(name).read_text() == Path("again").read_text()


def played_on_elsewhere(answer):
    """Another program saves three more deals in the file, and then the player answers."""

    def happen():
        match = saved()
        while len(match.scores) < 3:
            while not match.state.is_over:
                match.state.push(match.state.legal_moves()[0])
            match.score_deal()
        Path("match.jsonl").write_text("\n".join(map(json.dumps, match.to_records())))
        return answer

    return happen


def test_a_player_who_only_leaves_writes_nothing_over_later_deals(play):
    play([None])
    outcome, _ = play([played_on_elsewhere("quit")], "--resume", "match.jsonl")
    assert (outcome.status, len(saved().scores), os.listdir()) == (0, 3, ["match.jsonl"])


@pytest.mark.parametrize("flags", [(), ("--resume", "match.jsonl")])
def test_a_match_that_two_programs_play_on_is_kept_twice(play, flags):
    if flags:
        play([])
    outcome, _ = play([played_on_elsewhere("KS AD QC")], *flags)
    assert (outcome.status, len(saved().scores)) == (0, 3)
    assert saved("match-2.jsonl").view("S").passed == hl.Cards("KS AD QC")
    assert "changed by another program, so your match goes on in match-2.jsonl" in outcome.words
    assert "--resume match-2.jsonl" in outcome.words
    assert sorted(os.listdir()) == ["match-2.jsonl", "match.jsonl"]


def test_a_match_whose_folder_goes_is_kept_in_the_current_one(play, run, monkeypatch):
    os.mkdir("stick")
    answers = iter(["KS AD QC", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: shutil.rmtree("stick", True) or next(answers))
    assert run("play", "--seed", 7, "--level", "simple", "--save", "stick/match.jsonl").status == 0
    (name,) = os.listdir()
    assert saved(name).view("S").passed == hl.Cards("KS AD QC")


def test_play_goes_on_while_nothing_can_be_saved_and_is_saved_later(play, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        script = [lambda: disk.setattr(os, "fsync", refuse), lambda: disk.undo() or "quit"]
        outcome, _ = play(script)
    assert "No space left on device. It will be tried again" in outcome.words
    assert (outcome.status, saved().state.phase, os.listdir()) == (0, "play", ["match.jsonl"])


def start_with(deal, plays="", **options):
    match = hl.Match(hl.Rules(passing="none", length=1, **options), deals=[hl.State.parse(deal)])
    for card in plays.split():
        match.state.push(card)
    Path("own.jsonl").write_text(json.dumps(match.to_records()[0]), encoding="utf-8")
    return "--resume", "own.jsonl"


def test_a_deal_that_is_decided_is_offered_for_a_claim_which_finishes_it(play):
    deal = "S:...AKQJT98765432 AKQJT.AKQJ.AKQJ. 9876.T9876.T987. 5432.5432.65432."
    outcome, _ = play(["claim"], *start_with(deal, partners="separate"))
    assert "North is your partner" in outcome.words
    assert "Nothing is left to play for: type claim" in outcome.words
    assert "Total 26 26 0 26 Pair 26 52 26 52 The match is won by North and you" in outcome.words


def test_the_offer_and_the_answer_to_a_claim_are_the_same_wherever_the_unseen_cards_lie(play):
    # In the first deal North has every club left, and so must take every trick.
    talks = []
    for north, west in [
        ("...AKQJT98765432", "5432.5432.65432."),
        ("2...AKQJT9876542", "543.5432.65432.3"),
    ]:
        deal = f"N:{north} AKQJT.AKQJ.AKQJ. 9876.T9876.T987. {west}"
        outcome, _ = play(["claim"], *start_with(deal, "2C AS"))
        talks.append(outcome.out)
        os.remove("match.jsonl")
    assert talks[0] == talks[1]
    assert "Your claim is refused" in talks[0]


def test_a_bad_claim_shows_no_hidden_card_and_changes_nothing(play):
    outcome, states = play(["claim", None, "claim"])
    assert states[0] == states[1]
    assert states[2] == states[3]
    assert "South cannot claim: the play has not begun" in outcome.words
    assert "Nothing is left" not in outcome.words
    assert not re.search(r"[♠♥♦♣]|\b\w[SHDC]\b", re.search("Your claim.*", outcome.out)[0])
