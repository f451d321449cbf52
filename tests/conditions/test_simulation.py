import _thread
import json
import xml.etree.ElementTree as ET
from statistics import fmean

import pytest

import heartless as hl
from heartless.analysis import simulate

GUARDED = {"S": "Qxx.*.*.*"}
QUEEN = ["pass QS", "keep QS"]


def guarded(**keywords):
    return simulate("hearts", GUARDED, **{"choices": QUEEN, "deals": 200, "seed": 1} | keywords)


def played_by_hand(state, passed):
    """South passes those cards first, and simple bots do the rest."""
    bot, passed = hl.Bot(level="simple"), list(passed)
    while not state.is_over:
        state.push(passed.pop(0) if passed and state.turn == 2 else bot.choose(state.view()))
    return state


def test_the_figures_are_those_of_playing_the_same_deals_by_hand():
    found = guarded(choices=["bot", "pass QS"], level="simple", passing="right", deals=60)
    deals = [hl.State.random("hearts", 1, n, given=GUARDED, passing="right") for n in range(60)]
    means = []
    for choice, passed in zip(found.choices, ([], ["QS"]), strict=True):
        ends = [played_by_hand(state.copy(), passed) for state in deals]
        means.append(fmean(end.scores[2] for end in ends))
        assert choice.score.mean == pytest.approx(means[-1])
        assert choice.difference.mean == pytest.approx(means[-1] - means[0])
        assert choice.others == pytest.approx(fmean(sum(e.scores) - e.scores[2] for e in ends) / 3)
        assert choice.chances["queen"] == pytest.approx(fmean("QS" in e.taken[2] for e in ends))
        assert choice.chances["slam"] == pytest.approx(fmean(e.slam_maker == 2 for e in ends))


def test_each_choice_is_carried_out():
    """South leads, and takes Q♠ only if it keeps her and leads her."""
    given = {"S": "AKQ.*.*.*"}
    rules = hl.Rules("black-maria", players=4)
    choices = ["pass QS AS KS", "keep AS KS, lead QS", "pass spades"]
    passed, led, suit = simulate(rules, given, choices=choices, deals=100, seed=1).choices
    assert led.chances["queen"] >= led.made > 0.5
    assert passed.chances["queen"] < 0.4
    assert suit.difference == (0, 0, 0)


def test_suits_and_cards_go_in_the_order_named():
    def results(given, *choices):
        return simulate("hearts", {"S": given}, choices=choices, deals=40, seed=1).choices

    named, suits, reversed_ = results(
        "*.AK32.*.54", "pass 5C 4C AH", "pass clubs, hearts", "pass hearts, clubs"
    )
    assert suits.difference == (0, 0, 0) != reversed_.difference
    assert (named.made, suits.made, results("clubs=2", "pass clubs")[0].made) == (1, 0, 1)
    assert results("AD 2D", "lead AD 2D", "lead 2D AD")[1].difference != (0, 0, 0)


@pytest.mark.parametrize("partners", ["separate", "pooled"])
def test_with_partners_every_figure_is_the_pairs(partners):
    rules = hl.Rules(partners=partners, slam="none")
    [found] = simulate(rules, choices=["bot"], deals=400, seed=1).choices
    assert found.score.mean + found.others == pytest.approx(26)
    assert found.chances["queen"] == pytest.approx(0.5, abs=0.1)


def test_the_report_says_how_the_question_was_read():
    found = simulate("hearts", {"S": "not AS, KS"}, choices=["play KS"], cards_each=4, deals=2)
    assert "not AS, but holds KS" in str(found)
    assert "an ending of 4 cards each" in " ".join(str(found).split())


def test_a_few_deals_that_agree_settle_nothing():
    found = simulate("hearts", {"S": "QS"}, choices=QUEEN, deals=2, seed=20)
    assert found.choices[1].difference == (-13, -13, -13)
    assert not found.choices[1].is_settled
    assert "too close to call" in str(found)


def test_a_bid_of_capot_is_made_or_not_as_the_choice_says():
    sure = {"S": "KQJAT987.-.-.-"}
    found = simulate("polignac", sure, choices=["bid no-bid", "bid capot"], deals=20, seed=1)
    assert [each.chances["slam"] for each in found.choices] == [0, 0]  # It never has the lead.
    found = simulate("polignac", {"N": sure["S"]}, seat="N", choices=["bid capot"], deals=20)
    assert found.choices[0].chances["slam"] == 1


@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_same_choice_has_the_same_luck(level):
    assert guarded(choices=["keep QS"] * 2, level=level).choices[1].difference == (0, 0, 0)


@pytest.mark.long_search
@pytest.mark.parametrize("keywords", [{}, {"level": "normal", "deals": 2}], ids=str)
def test_any_number_of_threads_gives_the_same(keywords):
    assert guarded(threads=1, **keywords) == guarded(threads=3, **keywords)


@pytest.mark.parametrize("game", hl.GAMES)
def test_every_game_can_be_simulated(game):
    found = simulate(game, {0: "KH"}, seat=0, choices=["bot", "play KH"], deals=40, seed=1)
    assert (found.deals, found.is_complete, found.choices[1].made) == (40, True, 1)
    assert json.loads(json.dumps(found.to_dict()))["choices"][1]["choice"] == "play KH"


def test_the_solver_as_judge_gives_the_value_after_the_choice():
    rules, given = hl.Rules("polignac", players=6), {0: "JS KH"}
    asked = {"seat": 0, "choices": ["lead JS", "lead KH"], "judge": "solver"}
    found = simulate(rules, given, deals=12, seed=1, level="simple", **asked)
    values = [hl.solve_moves(hl.State.random(rules, 1, n, given=given)) for n in range(12)]
    for choice, card in zip(found.choices, ("JS", "KH"), strict=True):
        assert choice.score.mean == pytest.approx(fmean(v[hl.Card(card)].value for v in values))
        assert choice.chances is None


def test_ctrl_c_gives_the_result_of_the_deals_so_far():
    def press(done):
        if done > 100:
            _thread.interrupt_main()

    found = guarded(deals=10**9, progress=press)
    assert not found.is_complete
    assert found.choices == guarded(deals=found.deals).choices
    assert "stopped early" in str(found)


def test_it_says_whether_the_deals_settle_the_question():
    assert "do not settle whether 'keep QS' or 'pass QS'" in " ".join(str(guarded(deals=5)).split())
    bare = simulate("hearts", {"S": "Q.*.*.*"}, choices=QUEEN, deals=300, seed=1)
    assert bare.choices[1].is_settled
    assert "'keep QS' is worse than 'pass QS'" in str(bare)
    picture = bare._repr_html_()
    drawn = ET.fromstring(picture[picture.index("<svg") :])
    assert len(drawn.findall("{*}circle")) == 2


@pytest.mark.long_search
def test_about_95_in_100_intervals_hold_the_difference_of_a_large_run():
    truth = guarded(deals=40_000, seed=0, level="simple").choices[1].difference.mean
    gaps = [guarded(deals=100, seed=n, level="simple").choices[1].difference for n in range(1, 401)]
    assert 0.91 < fmean(gap.low <= truth <= gap.high for gap in gaps) < 0.98


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"choices": []}, "from 1 to 32 choices"),
        ({"choices": ["bot"] * 33}, "from 1 to 32 choices"),
        ({"choices": "pass QS"}, "must list texts"),
        ({"choices": ["dump QS"]}, "'dump QS': write pass CARDS"),
        ({"choices": ["pass AS"]}, "South is not sure to be dealt A"),
        ({"choices": ["pass QS, lead QS"]}, "is passed, and named again"),
        ({"choices": ["bid capot"]}, "no bids"),
        ({"passing": "none"}, "have no pass"),
        ({"choices": ["keep spades"]}, "only a pass can be of a suit"),
        ({"choices": ["pass QS", "lead QS"], "judge": "solver"}, "against a card to play"),
        ({"choices": ["lead QS, play QS"], "judge": "solver"}, "one card to lead or play"),
        ({"deals": 1}, "deals"),
        ({"judge": "me"}, "bots or solver"),
        ({"level": "best"}, "level"),
        ({"seat": 4}, "seat"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(keywords, message):
    with pytest.raises(hl.HeartlessError, match=message):
        guarded(**keywords)


def test_all_of_32_choices_are_played():
    assert len(guarded(choices=iter(["bot"] * 32), deals=2).choices) == 32
