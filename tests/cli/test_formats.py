"""The commands write each format, and read all that they write."""

import io
import json
from random import Random
from xml.etree import ElementTree

import pytest

import heartless as hl
from heartless.cli import _output
from played import match_on_its_second_deal

ENDING = "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8.."


@pytest.mark.parametrize("name", ["pbn", "CSV", "json", "jsonl"])
def test_dealt_or_converted_files_read_back(run, name):
    flags = ("--game", "Black Maria", "--option", "Joker=true", "--seed", 3, "--count", 3)
    records, file = run("deal", *flags, "--json").out, run("deal", *flags, "--format", name).out
    assert run("show", "--format", name, stdin=records).out == file
    assert run("show", "--json", stdin=file).objects == run("show", "--json", stdin=records).objects


@pytest.mark.parametrize("has_unicode", [True, False])
@pytest.mark.parametrize("game", hl.GAMES)
def test_what_deal_and_show_draw_reads_back(run, monkeypatch, game, has_unicode):
    monkeypatch.setattr(_output, "_has_unicode", lambda _: has_unicode)
    rng = Random(game)
    options = {"players": rng.randint(3, 6), "values": {"9S": 2, "8S": -1}}
    flags = [f"--option={key}={json.dumps(value)}" for key, value in options.items()]
    drawn = run("deal", "--game", game, *flags, "--seed", 1, "--count", 3).out
    states = [hl.State.random(hl.Rules(game, **options), 1, index) for index in range(3)]
    assert list(map(hl.State.from_record, run("show", "--json", stdin=drawn).objects)) == states

    for state, moves in zip(states, [2, options["players"], 20], strict=True):
        for _ in range(moves):
            state.push(rng.choice(state.legal_moves()))
    drawn = run("show", stdin=json.dumps([state.to_record() for state in states])).out
    assert list(map(hl.State.from_record, run("show", "--json", stdin=drawn).objects)) == states


@pytest.mark.parametrize("flags", [[], ["--side", "NS"], ["--plays", "8H 9H 5H JH 3C"]])
def test_what_solve_draws_reads_back_with_the_same_values(run, flags):
    def values(*arguments, stdin=""):
        answers = run("solve", *arguments, "--json", "--moves", stdin=stdin).objects
        return [answer["moves"] for answer in answers]

    drawn = run("solve", ENDING, "--leader", "W", *flags).out
    side = flags if "--side" in flags else []
    assert values(*side, stdin=drawn * 2) == values(ENDING, "--leader", "W", *flags) * 2


def test_a_picture_holds_every_good_deal(run):
    outcome = run(
        "show", "--leader", "W", "--format", "svg", stdin=f"{ENDING}\nA... K...\n{ENDING}"
    )
    assert (outcome.status, ":2: " in outcome.err) == (2, True)
    assert len(ElementTree.fromstring(outcome.out).findall("{*}g")) == 2


def test_the_user_is_told_once_that_bridges_play_is_left_out(run):
    game = f'[Deal "{ENDING}"]\n[Play "W"]\nH8 H9 H5 HJ\n\n'
    for outcome in (run("show", "--leader=W", stdin=game * 2), run("show", "--leader=W", game)):
        assert (outcome.status, outcome.err.count("auction and play")) == (0, 1)


@pytest.mark.parametrize(
    "words",
    [
        ["♠A ♥2", "♠K ♥3", "♠Q ♥4"],
        ["AS2H", "KS3H", "QS4H"],
        ["A-2--", "K-3--", "Q-4--"],
        ["♠A ♥2 / ♠K ♥3 / ♠Q ♥4"],
        ["Seat", "0:", "AS", "2H", "Seat", "1:", "KS", "3H", "Seat", "2:", "QS", "4H"],
    ],
)
def test_a_deal_may_be_typed_as_arguments_in_any_form(run, words):
    [record] = run("show", *words, "--leader", 0, "--json").objects
    assert record["hands"] == ["A.2..", "K.3..", "Q.4.."]


@pytest.mark.parametrize(
    "hand", ["♠AQ2 ♥T93 ♦- ♣KJ87542", "AQ2/T93/-/KJ87542", "AsQs2sTh9h3hKcJc8c7c5c4c2c"]
)
def test_advise_takes_a_hand_in_any_form(run, hand):
    flags = ("--samples", 30, "--json")
    assert run("advise", hand, *flags).objects == run("advise", "AQ2.T93..KJ87542", *flags).objects


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--format", "pnb"], "'pbn'"), (["--format", "csv", "--json"], "either")]
)
def test_a_bad_format_is_refused(run, flags, cause):
    outcome = run("deal", *flags)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_passed_over_text_is_told_once_for_a_file(run):
    rows = ENDING.removeprefix("N:").replace(" ", "\n")
    outcome = run("show", "--leader", "W", stdin=f"From Ann\n{rows}\n\nFrom Ben\n{rows}")
    assert outcome.status == 0
    assert outcome.err.count("passed over") == 1


@pytest.mark.parametrize("flags", [["--json"], ["--format", "jsonl"], ["--format", "csv"]])
def test_a_match_that_show_converts_can_be_resumed(run, flags):
    match = match_on_its_second_deal()
    converted = run("show", *flags, stdin="\n".join(map(json.dumps, match.to_records()))).out
    records = [entry.record() for entry in hl.formats.read_deals(io.BytesIO(converted.encode()))]
    assert hl.Match.from_records(records).to_records() == match.to_records()


def test_advice_on_a_saved_match_never_shows_a_bots_hand(run):
    match = match_on_its_second_deal()
    record = match.to_records()[-1] | {"side": [match.state.turn ^ 1]}
    outcome = run("advise", "--samples", 30, stdin=json.dumps(record))
    assert (outcome.status, outcome.out) == (2, "")


def test_what_solve_draws_in_mid_deal_keeps_the_point_of_the_first_trick(run):
    state = hl.State.random("slobberhannes", seed=1)
    for _ in range(18):
        state.push(state.legal_moves()[0])
    drawn = run("solve", json.dumps(state.to_record())).out
    assert hl.State.parse(drawn) == state


@pytest.mark.parametrize("text", ["{} pass right", "Passing right\n{}", "Pass right: {}"])
def test_advise_reads_a_direction_among_its_arguments(run, text):
    hand, flags = "K76543.82.AJ.Q84", ("--samples", 30, "--json")
    assert run("advise", text.format(hand), *flags) == run(
        "advise", hand, "--passing=right", *flags
    )


def test_advise_reads_a_hand_with_its_pass_and_tricks_under_players_names(run):
    text = """Cy: A97.QT83.K942.Q4
        Cy passes 9S 8H 4D to Bob
        Cy receives 8S 9H 8D
        Trick 1: Bob 2C, Cy QC, Di 8C, Ann 9C"""
    flags = ("--json", "--samples", 30)
    told = ("--passing", "right", "--passed", "9S 8H 4D", "--received", "8S 9H 8D", "--seat", "S")
    meant = run("advise", "A97.QT83.K942.Q4", *told, "--plays", "2C QC 8C 9C", *flags)
    assert (meant.status, run("advise", text, *flags)) == (0, meant)
