"""The bot is fair, repeats itself, and sees the plays that any good player would."""

import os
import pickle
import signal
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import heartless as hl
import strategies

SEARCHERS = [hl.Bot(seed=seed, level=level) for seed in (1, 2) for level in ("normal", "strong")]


@pytest.mark.parametrize("game", hl.GAMES)
@pytest.mark.long_search
def test_two_deals_with_the_same_view_seed_and_samples_give_the_same_choice(game):
    state, differed = hl.Match(game, seed=1).state, 0
    while not state.is_over:
        twin = state.view().sample(seed=2)
        differed += twin.hands != state.hands
        choice = hl.Bot(seed=3, samples=4).choose(state.view())
        assert hl.Bot(seed=3, samples=4).choose(twin.view()) == choice
        state.push(choice)
    assert differed > 10


@pytest.mark.parametrize("name", hl.GAMES)
@settings(max_examples=8)
@given(data=st.data())
def test_under_any_rules_every_level_is_legal_and_advice_covers_each_card(name, data):
    record = data.draw(strategies.deals(name) | strategies.endings(name))
    plays = record["plays"].split()
    plays = plays[: data.draw(st.integers(0, max(0, len(plays) - 1)))]
    state = hl.State.from_record(record | {"plays": " ".join(plays)})
    near_the_end = [state.rules.target - 2 - seat for seat in range(state.rules.players)]
    view = state.view(totals=data.draw(st.sampled_from([None, near_the_end])))
    for level in ("random", "simple", "easy"):
        assert hl.Bot(seed=1, level=level).choose(view) in state.legal_moves()
    advice = hl.Bot(seed=1, samples=5).advise(view)
    assert sorted(card for each in advice for card in each.cards) == list(state.legal_moves())
    costs = [each.cost for each in advice]
    assert costs == sorted(costs)
    assert costs[0] == 0


@pytest.mark.parametrize("bot", [*SEARCHERS, hl.Bot(level="simple", seed=1)], ids=repr)
def test_playing_last_with_no_slam_possible_it_ducks_the_queen(bot):
    hand = "5C 6C 9C 3D 8D KD 4H 9H QH 2S 7S KS AS"
    # West takes a heart in the second trick, and North one in the third.
    plays = "2C 3C 4C 5C  KD 2D 2H 4D  3D AD 3H 5D  3S QS 4S"
    assert bot.choose(hl.View("hearts", "W", hand, plays=plays)) in hl.Cards("2S 7S")


@pytest.mark.parametrize("bot", SEARCHERS, ids=repr)
@pytest.mark.parametrize(("slam_is_on", "card"), [(True, "AH"), (False, "2H")])
def test_it_takes_a_heart_only_where_that_stops_a_slam(bot, slam_is_on, card):
    # North has led its only heart, and the others have shown out of diamonds. If West ducks, it
    # must throw the ace on North's diamonds.
    gone = " ".join(rank + "H" for rank in "3456789TJQ")
    taken = [f"QS {gone}", "", "", ""] if slam_is_on else [gone, "QS", "", ""]
    deal = "N:.K.AKQ. ...2456 ...3789 32.A2.."
    state = hl.State.parse(deal, leader="N", taken=taken, plays="AD 2C 3C 2S  KH 4C 7C")
    assert bot.choose(state.view()) == card


@pytest.mark.parametrize("bot", SEARCHERS, ids=repr)
@pytest.mark.long_search
def test_it_goes_for_a_slam_that_is_there(bot):
    state = hl.State.parse("N:AKQ.AKQJT9.AK.AK JT98.87.QJT.QJT2 765.654.987.9876 432.32.65432.543")
    simple = hl.Bot(level="simple")
    while not state.is_over:
        state.push((bot if state.turn == 0 else simple).choose(state.view()))
    assert state.scores == [0, 26, 26, 26]


@pytest.mark.parametrize(
    ("hand", "bid"), [("KS QS JS AS KH QH KD KC", "capot"), ("7S 8S 7H 9H 7D TD 8C KC", "no-bid")]
)
def test_it_bids_capot_only_with_the_tricks_for_it(hand, bid):
    assert hl.Bot(seed=1).choose(hl.View("polignac", 0, hand, bidding=True)) == bid


@pytest.mark.long_search
def test_it_passes_an_unguarded_queen_and_advises_whole_passes():
    hand = "QS KS 2H 3H 4H 6H 2D 3D 5D 9D 3C 4C 8C"
    advice = hl.Bot(seed=1, samples=300).advise(hl.View("hearts", 0, hand, passing="left"))
    assert advice[0].cards >= hl.Cards("QS KS")
    assert {len(each.cards) for each in advice} == {3}
    rest = hl.Bot(seed=1).advise(hl.View("hearts", 0, hand, passing="left", passed="QS"))
    assert {len(each.cards - "QS") for each in rest} == {2}
    last = hl.Bot(seed=1).advise(hl.View("hearts", 0, hand, passing="left", passed="QS KS"))
    assert sorted(each.cards[0] for each in last) == list(hl.Cards(hand) - "QS KS")


@pytest.mark.parametrize("bot", SEARCHERS, ids=repr)
def test_near_the_end_of_a_match_it_takes_points_rather_than_end_it_in_second_place(bot):
    def choice(totals):
        unseen = "5H 2D 3D 4D 5D 6D"
        known = {"leader": "N", "unseen": unseen, "plays": "5H 2D 3D", "totals": totals}
        return bot.choose(hl.View("hearts", "W", "AH 2H", **known))

    # Ducking gives North two hearts. Winning takes those, and then the last one.
    assert choice(None) == choice([10, 40, 60, 45]) == "2H"
    assert choice([99, 40, 60, 45]) == "AH"
    assert choice([99, 45, 60, 40]) == "2H"


def test_advice_gives_the_exact_score_where_every_deal_agrees():
    known = {"leader": "N", "unseen": "5H 2D 3D 4D 5D 6D", "plays": "5H 2D 3D"}
    assert hl.Bot(seed=1).advise(hl.View("hearts", "W", "AH 2H", **known)) == [
        hl.Advice(hl.Cards("2H"), expected=0, error=0, cost=0),
        hl.Advice(hl.Cards("AH"), expected=3, error=0, cost=3),
    ]


@pytest.mark.long_search
def test_the_error_bar_is_the_spread_of_the_expected_score_between_seeds():
    view = hl.State.random("black-maria", seed=1).view()
    card = hl.Cards(view.legal_moves()[0])
    runs = [hl.Bot(seed=seed, samples=16).advise(view) for seed in range(60)]
    found = [each for advice in runs for each in advice if each.cards == card]
    mean = sum(each.expected for each in found) / len(found)
    spread = sum((each.expected - mean) ** 2 for each in found) / sum(e.error**2 for e in found)
    assert 0.5 < spread < 1.7


@pytest.mark.long_search
@pytest.mark.parametrize("game", ["hearts", "black-maria", "slobberhannes"])
def test_even_the_easy_level_beats_the_simple_player_who_beats_random_play(game):
    for better, worse in [("easy", "simple"), ("simple", "random")]:
        players = [hl.Bot(seed=1, level=better), hl.Bot(seed=1, level=worse)]
        assert hl.arena(players, game, deals=50, seed=1).difference().high < 0


@pytest.mark.long_search
def test_it_sees_that_a_table_will_not_stop_a_moon():
    """It shoots far more often past players who always duck than past ones who defend."""
    moons = {"simple": 0, "easy": 0}
    for seed in range(80):
        for level in moons:
            state = hl.State.random(seed=seed, passing=True)
            bot, others = hl.Bot(seed=seed, samples=12), hl.Bot(seed=seed, level=level)
            while not state.is_over:
                state.push((others if state.turn else bot).choose(state.view()))
            moons[level] += state.slam_maker == 0
    assert moons["simple"] > 2 * moons["easy"] > 0


@pytest.mark.long_search
def test_its_first_few_samples_do_not_talk_it_out_of_a_moon():
    plays = "2C KC 7D JC AC KD 4C 6C 6S 2S 3S 9S 3D 8D TD QD JS TS QS 4S JD 5D 6H 9D 5H 3H 4H 9C"
    told = {"passing": "right", "passed": "8C TC QC", "received": "AC 8D QS", "plays": plays}
    view = hl.View("hearts", "S", "6.AKJT5.J42.KQT8", **told, dealer=1)
    assert {hl.Bot(seed=seed).choose(view) for seed in range(60)} == set(hl.Cards("TH JH"))


def test_of_equal_cards_it_plays_any():
    view = hl.View("hearts", "E", "AK765.K82.AJ.765", plays="2C")
    assert {hl.Bot(seed=seed).choose(view) for seed in range(30)} == set(hl.Cards("5C 6C 7C"))


@pytest.mark.parametrize("partners", ["separate", "pooled"])
@pytest.mark.long_search
def test_even_at_a_glance_it_keeps_the_queen_from_its_partner(partners):
    drops = {True: [], False: []}
    for index in range(600):
        state = hl.State.random(hl.Rules(partners=partners), 1, index)
        bot = hl.Bot(seed=index, level="easy")
        while "QS" not in state.plays:
            view = state.view()
            card, trick = bot.choose(view), view.trick
            may_keep = "QS" in view.legal_moves() and len(view.legal_moves()) > 1
            if may_keep and len(trick) == 3 and trick[0].suit != hl.Card("QS").suit:
                winner = max(each for each in trick if each.suit == trick[0].suit)
                drops[winner == trick[1]].append(card == "QS")
            state.push(card)
    on_partner, on_opponent = (sum(drops[key]) / len(drops[key]) for key in (True, False))
    assert on_partner < on_opponent / 4


@pytest.mark.long_search
def test_a_bot_survives_pickling_with_its_budget():
    view = hl.State.random(seed=1, passing=True).view()
    for budget in ({"level": "easy"}, {"samples": 3}, {"samples": 3, "time_limit": 60}):
        bot = hl.Bot(**budget)
        assert pickle.loads(pickle.dumps(bot)).advise(view) == bot.advise(view)


def test_with_no_time_at_all_it_still_moves():
    view = hl.State.random(seed=1, passing=True).view()
    assert hl.Bot(time_limit=0).choose(view) in view.legal_moves()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"level": "stronk"}, "did you mean 'strong'"),
        ({"level": "simple", "samples": 5}, "takes no budget"),
        ({"samples": 0}, "samples must be"),
        ({"time_limit": -1}, "time_limit must be"),
        ({"time_limit": float("inf")}, "needs an end"),
    ],
)
def test_a_budget_that_makes_no_sense_is_refused(options, reason):
    with pytest.raises(hl.InvalidQuestion, match=reason):
        hl.Bot(**options)


@pytest.mark.parametrize("level", hl.Bot.LEVELS)
def test_a_bot_moves_only_from_a_view_and_in_turn(level):
    state, bot = hl.State.random(seed=1), hl.Bot(level=level)
    for ask in (bot.choose, bot.advise):
        with pytest.raises(hl.InvalidQuestion, match="takes a View"):
            ask(state)
        with pytest.raises(hl.InvalidQuestion, match=r"it is not \w+'s turn"):
            ask(state.view((state.turn + 1) % 4))


@pytest.mark.parametrize("passing", [True, False])
def test_the_portable_path_gives_the_same_advice(passing):
    deal = f"hl.State.random(seed=1, passing={passing})"
    question = f"hl.Bot(seed=1, samples=5).advise({deal}.view())"
    program = [sys.executable, "-c", f"import heartless as hl; print({question})"]
    said = subprocess.check_output(program, env=os.environ | {"HEARTLESS_ISA": "portable"})
    assert said.decode().strip() == str(eval(question))


@pytest.mark.skipif(sys.platform == "win32", reason="a console's Ctrl-C cannot be sent to a child")
def test_ctrl_c_stops_a_long_think():
    program = """
import signal
import heartless as hl
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print("thinking", flush=True)
    hl.Bot(time_limit=600).advise(hl.State.random(passing=True).view())
except KeyboardInterrupt:
    print("stopped")
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            time.sleep(0.2)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=20)[0].strip() == b"stopped"
        finally:
            child.kill()


def test_the_bot_charges_the_others_for_its_moon_only_if_it_then_leads():
    # With one penalty card, every deal ends in a slam of 13.
    values = dict.fromkeys(hl.Cards(".AKQJT98765432.."), 0)
    match, bot, choices = (
        hl.Match(hl.Rules("basic", values=values), seed=1),
        hl.Bot(level="simple"),
        set(),
    )
    for _ in range(7):
        while not match.state.is_over:
            match.state.push(bot.choose(match.view()))
        own, *others = [match.totals[(match.slam_chooser + n) % 4] for n in range(4)]
        choices.add(choice := bot.choose_slam(match))
        assert choice == ("others" if own <= min(others) + 13 else "self")
        match.score_deal(slam="self")
    assert choices == {"self", "others"}


@pytest.mark.parametrize(
    ("totals", "choice"),
    [
        ([30, 40, 50, 60], "others"),
        ([50, 25, 50, 80], "others"),  # That ends the match.
        ([60, 25, 50, 80], "self"),
        ([37, 10, 70, 70], "self"),  # A close second, with the other two far behind.
    ],
)
def test_a_forecast_scores_a_slam_as_the_bot_would_choose_to(totals, choice):
    rules, bot = hl.Rules("basic", passing="none"), hl.Bot(seed=1, samples=1)
    # Once North is on lead, it takes every trick.
    deal = hl.State.parse(
        "N:AKQJ.AKQ.AKQ.AKQ T98.JT9.JT9.JT98 765.876.8765.765 432.5432.432.432", rules
    )
    match = hl.Match(rules, seed=1, deals=[deal], totals=totals)
    while not match.state.is_over:
        last_view = match.view()
        match.state.push(last_view.legal_moves()[0])
    assert bot.choose_slam(match) == choice
    match.score_deal(slam=choice)

    # With no points in play, a forecast is of the totals alone.
    empty = hl.State.parse("N:...2 ...3 ...4 ...5", rules, leader=last_view.seat)
    [after] = bot.advise(empty.view(totals=match.totals))
    assert bot.advise(last_view)[0].chances["match"] == pytest.approx(after.chances["match"])


@pytest.mark.long_search
def test_the_beginner_loses_count_of_the_small_cards():
    """A lead of a suit that nobody else has left wins the trick, and all that is thrown on it."""
    blind_leads = {"beginner": 0, "easy": 0}
    for seed in range(2000):
        state, player = hl.State.random(seed=seed), hl.Bot(seed=seed, level="simple")
        while "QS" not in state.plays:
            view = state.view()
            suits_out = {card.suit for card in view.unseen}
            has_a_way_out = any(card.suit in suits_out for card in view.legal_moves())
            if not view.trick and has_a_way_out and sum(score > 0 for score in view.scores) > 1:
                for level in blind_leads:
                    lead = hl.Bot(seed=seed, level=level).choose(view)
                    blind_leads[level] += lead.suit not in suits_out
            state.push(player.choose(view))
    assert blind_leads["beginner"] > 2 * blind_leads["easy"]
