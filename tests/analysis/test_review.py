from dataclasses import replace
from itertools import permutations

import pytest

import heartless as hl
from heartless.analysis import review
from played import BLUNDER, played


def test_the_blunder_is_the_one_mistake():
    found = review(hl.State.from_record(BLUNDER), "W", samples=30)
    (mistake,) = found.mistakes
    assert (mistake.trick, mistake.played, mistake.best, mistake.better) == (
        1,
        ("KS",),
        ("4S",),
        ("4S",),
    )
    assert (mistake.known_cost, mistake.open_cost.value) == (13, 13)
    assert [(each.cards, each.value.value) for each in mistake.choices] == [
        (("4S",), 0),
        (("KS",), 13),
    ]
    assert repr(found) == "<Review of hearts: 3 decisions, 1 mistake>"


@pytest.mark.parametrize(
    ("side", "seats", "reviewed"),
    [(None, None, [0, 1, 2, 3]), ([1], None, [1]), ([1], "all", [0, 1, 2, 3]), ([1], "NS", [0, 2])],
)
def test_the_seats_are_those_named_or_else_the_records(side, seats, reviewed):
    state = hl.State.from_record(BLUNDER | {"side": side})
    assert review(state, seats, samples=30).seats == reviewed


def test_match_totals_change_the_cost_as_known_as_they_change_the_advice():
    state, totals = hl.State.from_record(BLUNDER), [80, 60, 70, 50]
    (mistake,) = review(state, "W", totals=totals, samples=30).mistakes
    advice = hl.Bot(seed=0, samples=30).advise(mistake.state.view(totals=totals))
    assert mistake.known_cost == advice[-1].cost != 13


def test_progress_gets_the_review_so_far_once_the_estimates_are_made():
    seen = []
    found = review(hl.State.from_record(BLUNDER), 3, samples=30, progress=lambda *s: seen.append(s))
    assert [(doing, so_far is None) for doing, so_far in seen[2:4]] == [
        ("Weighing trick 3", True),
        ("Solving trick 3", False),
    ]
    assert len(seen[-1][1].decisions) == len(found.decisions)


def test_a_pass_is_one_decision():
    state = hl.State.from_record(played("basic", players=3, passing="each"))
    first = review(state, 0, samples=30, time_limit=0).decisions[0]
    assert (first.trick, first.parcels, len(first.played)) == (None, ((1, 2), (2, 2)), 4)


def test_a_pass_is_costed_against_every_other_way_to_share_it_out():
    record = played("polignac", 5, players=6, passing="each")
    first = review(hl.State.from_record(record), 0, samples=30, time_limit=None).decisions[0]
    others = [each for each in record["passes"] if each["from"] != 0]
    values = {}
    for cards in permutations(first.state.hands[0]):
        own = [{"from": 0, "to": to, "cards": [card]} for to, card in enumerate(cards, 1)]
        state = hl.State.from_record(record | {"passes": own + others, "plays": None})
        values[cards] = hl.solve(state, 0, memory_mb=1).value
    assert first.open_cost.value == values[first.played] - min(values.values()) > 0
    assert values[first.better] == min(values.values())


@pytest.mark.parametrize("step", ["Weighing trick 2", "Solving trick 2"])
def test_an_error_in_progress_ends_the_review_at_that_step(step):
    seen = []

    def stop(doing, _):
        seen.append(doing)
        if doing == step:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        review(hl.State.from_record(BLUNDER), "W", samples=30, progress=stop)
    assert seen[-1] == step


def test_a_review_that_is_cut_down_shows_only_the_decisions_left():
    found = review(hl.State.from_record(BLUNDER), samples=30)
    page = replace(found, decisions=found.mistakes).to_html()
    assert page.count('On what West knew"') == page.count('With all hands open"') == 1


@pytest.mark.parametrize("names", [("a", "b", "c", "Di"), {3: "Di"}])
def test_names_may_be_in_forms_that_json_lacks(names):
    state = hl.State.from_record(BLUNDER | {"meta": {"names": names}})
    assert "West (Di) scored 13" in str(review(state, "W", samples=30))


@pytest.mark.parametrize(
    "arguments",
    [{"seats": 4}, {"totals": [1, 2]}, {"samples": 1}, {"time_limit": "x"}, {"memory_mb": 0}],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(hl.HeartlessError, match=next(iter(arguments))):
        review(hl.State.from_record(BLUNDER), **arguments)
