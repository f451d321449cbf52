import json
import re

import pytest

import heartless as hl
from played import BLUNDER, played

SOUTH = "K76543.82.AJ.Q84"
QUICK = ("--samples", 30)


@pytest.fixture
def advice(run):
    def advice(*arguments):
        outcome = run("advise", *arguments, "--json", *QUICK)
        assert (outcome.status, outcome.err) == (0, "")
        (answer,) = outcome.objects
        return answer

    return advice


def test_each_legal_card_gets_a_score_and_its_error(run, advice):
    answer = advice(SOUTH, "--plays", "2C 7C AC")
    assert (answer["seat"], answer["phase"]) == (2, "play")
    assert sorted(each["cards"] for each in answer["choices"]) == ["4C", "8C", "QC"]
    assert all(0 < each["error"] < each["expected"] < 26 for each in answer["choices"])
    out = run("advise", SOUTH, "--plays", "2C 7C AC", *QUICK).out
    assert "On the table: West 2♣, North 7♣, East A♣" in out
    for shown, each in zip(re.findall(r"(\S+) ± (\S+)", out), answer["choices"], strict=True):
        expected = each["expected"], 1.96 * each["error"]
        assert tuple(map(float, shown)) == pytest.approx(expected, abs=0.052)


def test_the_error_of_one_sample_is_null_since_json_has_no_infinity(advice):
    choices = advice(SOUTH, "--plays", "2C 7C AC", "--time-limit", 0)["choices"]
    assert [each["error"] for each in choices] == [None] * 3


@pytest.mark.parametrize(
    "hand",
    [
        ["k76543.82.aj.q84"],
        ["KS 7S 6S 5S 4S 3S 8H 2H AD JD QC 8C 4C"],
        ["K♠,7♠,6♠,5♠,4♠,3♠", "8h", "2h", "DA", "DJ", "QC", "8C", "4C"],
    ],
)
def test_a_hand_may_be_typed_in_any_form(advice, hand):
    assert advice(*hand, "--plays", "2C") == advice(SOUTH, "--plays", "2C")


def test_before_play_the_advice_is_on_the_pass_or_the_bid(advice):
    passes = [hl.Cards(each["cards"]) for each in advice(SOUTH)["choices"]]
    assert len(set(passes)) > 1
    assert {len(cards) for cards in passes} == {3}
    polignac = ("KQJ.KQ.K.KQ", "--game", "polignac")
    assert {each["cards"] for each in advice(*polignac)["choices"]} == {"capot", "no-bid"}
    lead = advice(*polignac, "--capot", "none")
    assert (lead["seat"], len(lead["choices"])) == (0, 8)


@pytest.mark.parametrize("game", hl.GAMES)
def test_one_hand_gets_the_advice_that_the_whole_record_does(advice, game):
    record = played(game, passing="2 left")
    record["plays"] = " ".join(record["plays"].split()[:9])
    state = hl.State.from_record(record)
    seat = state.turn
    flags = ["--game", game, "--seat", seat, "--plays", record["plays"], "--passing", "2 left"]
    for flag, end in (("--passed", "from"), ("--received", "to")):
        flags += [flag, next(each["cards"] for each in record["passes"] if each[end] == seat)]
    if state.rules.widow == "first" and state.tricks[0].winner == seat:
        flags += ["--widow", record["widow"]]
    assert advice(record["hands"][seat], *flags) == advice(json.dumps(record))


def test_a_sure_loss_has_no_error(advice):
    choices = advice(json.dumps(BLUNDER | {"plays": "5S QS 6S"}))["choices"]
    assert [(c["cards"], c["expected"], c["error"]) for c in choices] == [
        ("4S", 0, 0),
        ("KS", 13, 0),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["K7654.82.AJ.Q84"], "the hand has 12 cards"),
        (["KK6543.82.AJ.Q84"], "KS is there twice"),
        (["KS", "ZZ"], "'ZZ' is not a card"),
        ([SOUTH, "--passing", "none"], "lowest club"),
        ([SOUTH, "--plays", "2C 4C"], "it is not South's turn"),
        ([SOUTH, "--plays", "2C KS"], "must follow suit"),
        ([SOUTH, "--passed", "KS 8H 2H", "--received", "2D 3D 4D"], "--passing left"),
        ([SOUTH, "--totals", "1,2,3,4"], "give --seat"),
        ([SOUTH, "--seat", "S", "--totals", "1,2"], "each of 4 seats"),
        ([SOUTH, "--seat", "S", "--totals", "a"], "--totals must be"),
        ([SOUTH, "--trick", "2C", "--plays", "2C"], "use one way"),
        ([SOUTH, "--void", "E"], "write SEAT:SUITS"),
        (["K7654x.82.AJ.Q84", "--plays", "2C"], "which small card"),
        ([json.dumps(BLUNDER), "--gone", "2H"], "go with one hand"),
        ([json.dumps(BLUNDER)], "the deal is over"),
        (["\n".join([json.dumps({"hand": SOUTH})] * 2)], "more than one deal"),
        (
            ["Seat 0: AKQJT987...\nSeat 0 passes AS KS to seat 2", "--option", "players=6"],
            "no pass goes from seat 0 to seat 2",
        ),
        ([json.dumps(BLUNDER), "--dealer", "N"], "go with one hand"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(run, arguments, message):
    outcome = run("advise", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_remembered_position_gets_the_advice_of_its_view(advice):
    gone = hl.Rules().pack - "QS 4S 2H AS KS 3S 3H 4H 2D 3D 4D 5D"
    known = {"gone": gone, "trick": "KS", "voids": {"W": "SH"}, "points": [4, 0, 6, 0]}
    view = hl.View.from_memory("hearts", "S", "QS 4S 2H", **known)
    flags = ("--gone", gone, "--trick", "KS", "--void", "W:S", "--void", "W:hearts")
    choices = advice("Q4.2..", *flags, "--points", "4,0,6,0")["choices"]
    expected = hl.Bot(seed=0, samples=30).advise(view)
    assert [(c["cards"], c["expected"]) for c in choices] == [
        (str(each.cards), round(each.expected, 3)) for each in expected
    ]


def test_advise_takes_an_x_with_a_note_and_the_solver_refuses_it(run):
    outcome = run("advise", "Qxx.Axx.xxx.xxx", "--gone", "2C 4C 9C AC", "--trick", "3S", *QUICK)
    assert "South holds ♠ Q 4 2 ♥ A 3 2 ♦ 4 3 2 ♣ 6 5 3" in outcome.words
    assert "each x is the lowest card free: 4♠ 2♠ 3♥" in outcome.err
    outcome = run("solve", "N:Qxx... AKJ... T98... 765...", "--leader", "N")
    assert (outcome.status, "which small card" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        f"{SOUTH}\n",
        f"# Tuesday\nMy hand: {SOUTH}\n",
        "South\n♠ K 7 6 5 4 3\n♥ 8 2\n♦ A J\n♣ Q 8 4\n",
        "KS 7S 6S 5S 4S 3S\n8H 2H\nAD JD\nQC 8C 4C",
        json.dumps({"hand": SOUTH}),
    ],
)
def test_one_hand_may_come_from_a_file_or_a_pipe(run, tmp_path, text):
    (tmp_path / "hand.txt").write_text(text, encoding="utf-8")
    flags = ("--plays", "2C 7C AC", "--json", *QUICK)
    expected = run("advise", SOUTH, *flags)
    assert run("advise", tmp_path / "hand.txt", *flags) == expected
    assert run("advise", "-", *flags, stdin=text) == expected


def test_the_record_of_a_view_is_advised_on(advice):
    state = hl.State.from_record(BLUNDER | {"plays": "5S QS 6S"})
    assert advice(json.dumps(state.view().to_record())) == advice(json.dumps(state.to_record()))


def test_it_prices_a_pass_of_ones_own_beside_the_best(run):
    arguments = ("advise", "K76543.82.AJ.Q84", "--samples", 40, "--choice", "5s 4s 3s")
    choices = json.loads(run(*arguments, "--json").out)["choices"]
    assert [each["cards"] for each in choices if each["asked"]] == ["3S 4S 5S"]
    assert (choices[0]["cost"], len(choices)) == (0, 11)
    assert "5♠ 4♠ 3♠ *" in run(*arguments).words
    widest = run(*arguments, "--seat", "S", "--totals", "80,20,45,61").out
    assert max(map(len, widest.splitlines())) <= 80
    refused = run("advise", "K76543.82.AJ.Q84", "--plays", "2C 7C AC", "--choice", "KS")
    assert refused.status == 2
    assert "follow" in refused.err


def test_it_gives_the_chances_and_says_where_the_queen_lies(run):
    arguments = (
        "advise",
        "K76543.82.AJ.Q84",
        "--samples",
        200,
        "--plays",
        "2C 7C AC",
        "--seat",
        "S",
    )
    passed = ("--passing", "left", "--passed", "KS 8H AD", "--received", "2S 3H 2D")
    found = json.loads(run(*arguments, *passed, "--json").out)
    assert set(found["choices"][0]["chances"]) == {"queen", "slam", "slam_against", "match"}
    assert found["beliefs"]["KS"] == [0, 0, 0, 1, 0]
    assert sum(found["beliefs"]["QS"]) == pytest.approx(1, abs=0.002)
    words = run(*arguments, *passed).words
    assert "K♠: West 100%" in words
    assert "Wins" not in words
    assert "Wins" in run(*arguments, "--totals", "10,20,30,40").words


def test_a_pass_to_several_seats_is_shown_in_the_order_that_was_priced(run):
    choices = ("--choice", "KS AD QC", "--choice", "QC AD KS")
    words = run("advise", "K76543.82.AJ.Q84", "--passing", "each", "--samples", 30, *choices).words
    assert "K♠ A♦ Q♣ *" in words
    assert "Q♣ A♦ K♠ *" in words
    assert "in turn, from your left" in words


@pytest.mark.parametrize(
    ("flags", "counts"),
    [("target=100", True), ("length=4", False), ("length=4 --deals-left 2", True)],
)
def test_it_says_whether_the_match_counts_in_the_costs(run, flags, counts):
    match = ("--option", *flags.split(), "--seat", "S", "--totals", "0,26,26,26")
    words = run("advise", "K76543.82.AJ.Q84", "--samples", 30, *match).words
    assert ("the chance of the match" in words) == counts


@pytest.mark.parametrize("flags", ["--option length=4", "--seat S --totals 0,0,0,0"])
def test_the_deals_left_are_refused_where_they_would_not_count(run, flags):
    done = run("advise", "K76543.82.AJ.Q84", "--deals-left", 2, *flags.split())
    assert "goes with --totals and --option length=N" in done.err


def test_a_saved_match_is_advised_on_with_its_totals(run):
    match = hl.Match(seed=1, totals=[80, 20, 45, 61])
    arguments = ("advise", json.dumps(match.to_records()[0]), "--samples", 30)
    assert run(*arguments).out == run(*arguments, "--totals", "80,20,45,61").out


@pytest.mark.parametrize(
    ("game", "cards"),
    [("hearts", "QS AS"), ("omnibus", "QS AS"), ("spot", "AH KH QH JH"), ("basic", "QS AS")],
)
def test_the_dangerous_cards_are_the_heavy_ones_and_those_above_the_worst(run, game, cards):
    arguments = ("advise", "K76543.82.AJ.Q84", "--game", game, "--plays", "2C 7C AC", "--json")
    assert list(json.loads(run(*arguments, "--samples", 30).out)["beliefs"]) == cards.split()


@pytest.mark.parametrize(
    ("passing", "words", "receivers"),
    [
        ("left", "3 cards to the left, to West", [3, 3, 3]),
        ("right", "3 cards to the right, to East", [1, 1, 1]),
        ("across", "3 cards across, to North", [0, 0, 0]),
        ("each", "1 card to West, 1 card to North and 1 card to East", [3, 0, 1]),
    ],
)
def test_advice_on_a_pass_names_its_direction(run, advice, passing, words, receivers):
    flags = () if passing == "left" else ("--passing", passing)
    assert f"To pass: {words}" in run("advise", SOUTH, *flags, *QUICK).words
    answer = advice(SOUTH, *flags)
    assert (answer["passing"], answer["pass_to"]) == (passing, receivers)


def test_advice_on_a_card_names_no_pass(run, advice):
    assert advice(SOUTH, "--plays", "2C")["passing"] is None
    assert "To pass" not in run("advise", SOUTH, "--plays", "2C", *QUICK).out


@pytest.mark.parametrize(
    ("arguments", "headings"),
    [
        ((SOUTH, "--game", "spot"), "Behind Takes A♥ K♥ Q♥ J♥"),
        ((SOUTH, "--game", "omnibus"), "Behind Takes Q♠ J♦"),
        (("KQJ.KQ.K.KQ", "--game", "polignac"), "Behind Takes J♠ J♥ J♦ J♣ Capot"),
        (("KQJ.KQ.K.KQ", "--game", "polignac", "--seat", "N", "--capot", "N"), "Behind Capot"),
    ],
)
def test_the_columns_are_those_of_the_game(run, arguments, headings):
    assert headings in run("advise", *arguments, "--samples", 100).words


def test_from_memory_it_asks_for_a_capot_by_its_flags_and_then_counts_it(run, advice):
    known = ("KQ...", "--game", "polignac", "--seat", "S", "--gone", ".KQJAT987" * 3)
    for flag, value in (("--capot", "S"), ("--tricks-won", "0,0,6,0")):
        outcome = run("advise", *known)
        assert (outcome.status, outcome.out, f"({flag})" in outcome.err) == (2, "", True)
        known += (flag, value)
    assert advice(*known)["choices"][0]["chances"]["slam"] == 1


def test_from_memory_without_points_the_moon_still_counts(advice):
    gone = hl.Rules().pack - "AH KH QS 2H 3H 4H 2S 3S"
    answer = advice(".AK..", "--gone", gone, "--tricks-won", "0,0,11,0")
    assert answer["choices"][0]["chances"]["slam"] == 1
    assert answer == advice(
        json.dumps({"seat": 2, "hand": "AH KH", "gone": str(gone), "tricks_won": [0, 0, 11, 0]})
    )


@pytest.mark.parametrize(
    ("arguments", "advised"),
    [
        ("QJ875.KJT976.AK43.94 --option players=3 --plays 3C", "option left_out=2C"),
        ("QJ875.KJT976.AK43.94 --option players=3 --plays 2C,2D", "option left_out"),
        ("AT.J742.AJT72.KQ7543 --option players=3", "option left_out"),
        ("AT.J742.AJT72.KQ7543", "--option players=3"),
    ],
)
def test_a_hand_from_another_pack_or_table_is_told_the_option(run, arguments, advised):
    outcome = run("advise", *arguments.split())
    assert outcome.status == 2
    assert advised in " ".join(outcome.err.split())
