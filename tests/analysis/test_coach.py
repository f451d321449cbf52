"""Forecasts, close verdicts, accuracy, luck, the review of a view, and progress."""

import pickle
import random
from dataclasses import replace

import pytest

import heartless as hl
from heartless.analysis import forecast, judge, progress, review, summarize
from played import BLUNDER, played


def test_the_forecast_tells_apart_what_the_worst_case_does_not():
    """South's king falls under the ace, or is left to take the queen."""
    state = hl.State.parse("N:A2... Q5... K3... 64...", leader="N", plays="AS 5S")
    found = forecast(state, samples=50)
    assert {str(card): scores[2] for card, scores in found.cards.items()} == {"3S": 13, "KS": 0}
    assert sum(found.expected) == pytest.approx(13)
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("game", hl.GAMES)
def test_a_forecast_covers_every_move_of_every_phase_and_ends_on_the_scores(game):
    rules, chance = hl.Rules(game), random.Random(game)
    state = hl.State.random(rules, 1, passing=rules.passing[0], bidding=rules.capot_bids)
    while not state.is_over:
        found = forecast(state, samples=2)
        assert list(found.cards) == list(state.legal_moves())
        state.push(move := chance.choice(state.legal_moves()))
    assert list(found.cards[move]) == list(forecast(state).expected) == state.scores


def test_the_forecast_is_nearer_to_what_good_players_score_than_the_tables_mean_is():
    bot, errors, plain_errors = hl.Bot(seed=1, level="easy"), 0, 0
    for index in range(40):
        state = hl.State.random(hl.Rules(slam="none"), 1, index)
        expected = forecast(state, samples=40).expected
        while not state.is_over:
            state.push(bot.choose(state.view()))
        errors += sum((said - real) ** 2 for said, real in zip(expected, state.scores, strict=True))
        plain_errors += sum((6.5 - real) ** 2 for real in state.scores)
    assert errors < 0.85 * plain_errors


@pytest.mark.parametrize("game", hl.GAMES)
def test_a_natural_line_is_still_a_best_line(game):
    for index in range(4):
        state = hl.State.random(game, 2, index, cards_each=4)
        for seat in range(state.rules.players):
            [side] = summarize(state, seat, memory_mb=1).sides
            played_out = state.copy()
            for card in side.line:
                played_out.push(card)
                assert hl.solve(played_out, side.seats, memory_mb=1).value == side.score.value
            assert played_out.is_over


def test_of_equally_good_cards_a_best_line_takes_the_one_that_the_policy_likes():
    changed = 0
    for index in range(20):
        state = hl.State.random("hearts", 3, index, cards_each=6)
        values = {card: found.value for card, found in hl.solve_moves(state, memory_mb=1).items()}
        liking = hl.Bot().policy(state.view().sample_batch(1))[0]
        best = [card for card in values if values[card] == min(values.values())]
        first = summarize(state, state.turn, memory_mb=1).sides[0].line[0]
        assert liking[first] == max(liking[card] for card in best)
        changed += first != hl.solve(state, memory_mb=1).best
    assert changed > 5


def test_a_close_verdict_gets_more_samples_and_a_clear_one_fewer():
    view = hl.View("hearts", "S", "K76543.82.AJ.Q84", plays="2C 7C AC")
    plain = {each.moves[0]: each.error for each in hl.Bot(seed=0, samples=400).advise(view)}
    close = judge(view, "4C", samples=400)
    assert 0.3 < close.known_cost < 1.2
    assert next(each.error for each in close.choices if each.cards == ("4C",)) < 0.75 * plain["4C"]

    view = hl.View("hearts", "S", "K76543.82.AJ.Q84", passing="left")
    [plain] = hl.Bot(seed=0, samples=400).advise(view, choices=["3S 4S 5S"])
    clear = judge(view, "3S 4S 5S", samples=400)
    assert clear.grade == "blunder"
    assert clear.choices[-1].error > plain.error


@pytest.fixture(scope="module")
def deal():
    return hl.State.from_record(played("hearts", 4, passing="left"))


@pytest.fixture(scope="module")
def reviewed(deal):
    return review(deal, "S", samples=40, time_limit=0)


def test_every_mistake_has_reasons_and_tables_are_in_order_of_cost(reviewed):
    assert reviewed.mistakes
    for decision in reviewed.decisions:
        assert sum(each.points for each in decision.reasons) == pytest.approx(decision.known_cost)
        costs = [each.cost for each in decision.choices if each.cost is not None]
        assert costs == sorted(costs)
    assert all(
        each.reasons[0].text in " ".join(str(reviewed).split()) for each in reviewed.mistakes
    )


def test_a_gap_within_its_margin_is_too_close_to_call(reviewed):
    mistake = reviewed.mistakes[0]
    unsure = replace(mistake, known_error=mistake.known_cost)
    assert (mistake.is_close, unsure.is_close, unsure.grade) == (False, True, "good")
    assert "too close to call" in str(replace(reviewed, decisions=(unsure,)))


def test_accuracy_is_full_without_a_mistake_and_nothing_after_only_blunders():
    found = review(hl.State.from_record(BLUNDER), samples=30)
    assert found.accuracy == {
        3: pytest.approx(50, abs=0.01),
        **dict.fromkeys(found.accuracy.keys() - {3}, 100),
    }
    assert replace(found, decisions=found.mistakes).accuracy[3] < 0.01


def test_the_cards_skill_and_luck_add_up_to_the_result(deal, reviewed):
    [parts] = reviewed.breakdowns
    assert parts.dealt + parts.skill + parts.luck == pytest.approx(
        deal.scores[2] - sum(deal.scores) / 4
    )
    assert parts.skill == pytest.approx(sum(each.known_cost for each in reviewed.mistakes))


def test_a_view_is_judged_as_its_seat_is_in_the_whole_deal(deal, reviewed):
    found = review(deal.view("S"), samples=40, time_limit=0)
    assert found.state == deal.view("S")
    for own, whole in zip(found.decisions, reviewed.decisions, strict=True):
        assert own.state == whole.state.view(2)
        assert (own.played, own.known_cost, own.grade) == (
            whole.played,
            whole.known_cost,
            whole.grade,
        )
        assert own.reasons == whole.reasons
    assert pickle.loads(pickle.dumps(found)) == found
    assert "North passes" in str(reviewed)
    assert "North passes" not in str(found) + found.to_html()


def test_a_finished_view_has_open_hands_and_an_unfinished_one_none():
    state = hl.State.from_record(BLUNDER)
    assert review(state.view("W"), samples=30).mistakes[0].open_cost.value == 13
    for _ in range(6):
        state.pop()
    [mistake] = (found := review(state.view("W"), samples=30)).mistakes
    assert (mistake.open_cost.value, mistake.better, mistake.choices[0].value) == (None,) * 3
    assert "open" not in str(found)


@pytest.mark.parametrize("more", [{"seats": "N"}, {"totals": [0] * 4}, {"earlier": []}])
def test_a_view_takes_no_other_seat_or_match(deal, more):
    with pytest.raises(hl.InvalidQuestion, match="a view"):
        review(deal.view("S"), **more)


def short_match(level, seed, deals=3):
    match, bot = (
        hl.Match(hl.Rules("slobberhannes", length=deals), seed),
        hl.Bot(seed=1, level=level),
    )
    while not match.is_over:
        while not match.state.is_over:
            match.state.push(bot.choose(match.view()))
        match.score_deal()
    return match


def test_progress_has_each_deals_cost_as_its_review_does():
    match = short_match("random", 1)
    found = progress([match], 0, samples=30, threads=2)
    totals = [sum(scores) for scores in zip(*match.scores[:2], strict=True)]
    last = review(match.deals[2], 0, totals=totals, earlier=match.deals[:2], samples=30)
    assert found.deals[2].lost == pytest.approx(
        sum(it.known_cost for it in last.mistakes), abs=1e-3
    )
    assert found.lost == pytest.approx(sum(deal.lost for deal in found.deals) / 3, abs=1e-3)
    assert sum(each.points for each in found.reasons) == pytest.approx(3 * found.lost, abs=1e-2)
    assert pickle.loads(pickle.dumps(found)) == found
    assert found.to_svg().count("<circle") == 3


def test_a_player_who_improves_has_a_falling_trend():
    matches = [
        short_match(level, seed, 8) for seed, level in enumerate(["random"] * 2 + ["normal"] * 2)
    ]
    found = progress(matches, 0, samples=60, threads=2)
    assert found.trend.high < 0
    assert "falling" in str(found)


def test_deals_with_help_are_counted_apart():
    records = [each | {"side": [0]} for each in short_match("random", 1).to_records()]
    records[1]["meta"] = {"aids": ["undo", "hint"]}
    found = progress([records], samples=30)
    first, aided, last = found.deals
    assert (first.aids, aided.aids) == ((), ("hint", "undo"))
    assert found.lost_with_aids == aided.lost
    assert found.lost == pytest.approx((first.lost + last.lost) / 2, abs=1e-3)


def test_progress_needs_to_know_whose_match_it_is():
    with pytest.raises(hl.InvalidQuestion, match="match 1 does not say whose"):
        progress([short_match("random", 1)])
