"""Brute force holds each puzzle to its claims, on every way in which it can be solved."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from heartless.analysis import check_puzzle, puzzles
from model.search import can_force

GOALS = ("score", "duck", "moon", "stop")
ENDING = "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8.."


def position_of(state):
    return model.Position.from_record(state.to_record())


def goal_of(puzzle):
    """Whether a finished deal has reached it."""
    start = position_of(puzzle.state)
    game, seat = start.game, start.turn
    side = game.side_of(seat)
    return {
        "score": lambda end: end.score_of(side) <= puzzle.target,
        "duck": lambda end: max(game.pack, key=game.values.get) not in end.pile(seat),
        "moon": lambda end: end.made_slam(seat),
        "stop": lambda end: not any(map(end.made_slam, set(end.seats) - set(side))),
    }[puzzle.goal]


def are_the_same_play(position, cards):
    game, ordered = position.game, position.game.in_order(cards)
    others = set(position.trick).union(*position.hands) - position.hands[position.turn]
    low, high = game.height(ordered[0]), game.height(ordered[-1])
    between = [
        card for card in others if card[1] == ordered[0][1] and low < game.height(card) < high
    ]
    return len({(card[1], game.values[card]) for card in cards}) == 1 and not between


def confirm(puzzle, cards=()):
    """Returns the most steps that matter from here."""
    attempt, reaches, seat = puzzle.answer(cards), goal_of(puzzle), puzzle.state.turn
    position = position_of(attempt.state)
    legal = [] if position.is_over else position.legal()
    keys = [card for card in legal if can_force(position.after(card), seat, reaches)]
    assert keys or reaches(position)
    if not cards:
        assert hl.Cards(keys) == puzzle.keys
    for card in set(legal) - set(keys):
        assert are_the_same_play(position, keys)
        failed = puzzle.answer([*cards, card])
        assert failed.status == "failed"
        assert not reaches(position.after(card, *map(str, failed.refutation)))
    later = [confirm(puzzle, [*cards, card]) for card in keys]
    steps = max(later, default=0) + (len(keys) < len(legal))
    assert attempt.status == ("open" if steps else "solved")
    return steps


def confirm_whole(puzzle):
    assert confirm(puzzle) == puzzle.steps > 0
    assert hl.Bot(level="simple").choose(puzzle.state.view()) not in puzzle.keys
    start = position_of(puzzle.state)
    if puzzle.goal in ("moon", "stop"):
        top = max(map(start.game.height, start.legal()))
        assert all(start.game.height(str(key)) < top for key in puzzle.keys)
    assert goal_of(puzzle)(start.after(*map(str, puzzle.line)))
    if puzzle.goal == "score":
        assert puzzle.target == model.value(start, start.game.side_of(start.turn))


def goals_of(game):
    values = sorted(game.values.values())
    can_duck = values[-1] > max(values[-2], 0)
    return [
        goal for goal in GOALS if {"score": True, "duck": can_duck}.get(goal, game.slam != "none")
    ]


@pytest.mark.parametrize("name", hl.GAMES)
def test_brute_force_confirms_42_puzzles_of_each_game(name):
    goals = goals_of(model.Game(name))
    for number in range(42):
        cards_each = 4 if number < 8 else 3
        confirm_whole(next(puzzles(name, goals[number % len(goals)], cards_each, 1, index=number)))


@given(data=st.data())
def test_brute_force_confirms_puzzles_under_house_rules(data):
    game = data.draw(st.sampled_from(list(hl.GAMES)).flatmap(strategies.games))
    points = sum(map(abs, game.values.values()))
    for goal in goals_of(game) if game.players <= 5 else ["score"]:
        if goal != "stop" or points < 250:
            confirm_whole(next(puzzles(hl.Rules(game.name, **game.options), goal, 3, seed=1)))


def test_the_card_to_duck_is_not_the_same_play_as_one_that_counts_the_same():
    rules = hl.Rules(values={"KS": 13, "AS": 13})
    state = hl.State.parse("N:2.2.2.2 3.3.3.3 AKQ..4. 4.4.5.4", rules, leader="E", plays="3S")
    assert check_puzzle(state, "duck").keys == hl.Cards("AS KS")
    for puzzle in islice(puzzles(rules, "duck", 4, seed=1), 100):
        assert len({str(key)[1] for key in puzzle.keys}) == 1
        assert "QS" not in puzzle.keys or len(puzzle.keys) == 1


@pytest.mark.long_search
def test_a_position_in_which_two_seats_may_discard_in_any_order_is_checked():
    deal = "N:..753.8642 AKQJT98... ..8642.753 .AKQJT98.."
    state = hl.State.parse(deal, hl.Rules(partners="pooled"), leader="E", plays="AS")
    assert check_puzzle(state).steps == 0


def test_separate_partners_are_told_that_one_of_them_may_take_the_card():
    assert "which partner may take" in next(puzzles(hl.Rules(partners="separate"), "duck")).task


def test_puzzles_repeat_by_seed_and_are_graded():
    first = list(islice(puzzles(seed=1), 12))
    assert first[3:5] == list(islice(puzzles("hearts", "score", 5, 1, index=3), 2))
    assert len({str(each) for each in first}) == 12
    assert {(min(each.steps, 3), each.grade) for each in first} == {
        (1, "easy"),
        (2, "medium"),
        (3, "hard"),
    }
    assert all(check_puzzle(each.state) == each and each.is_sound for each in first)
    assert "key" not in str(first[0])


def test_a_composer_is_told_of_a_second_solution_and_of_an_obvious_one():
    state = hl.State.parse("N:2..2.A 3.2.3. 4.3.4. 5.4.5.", leader="N")
    puzzle = check_puzzle(state)
    assert puzzle.keys == hl.Cards("2S 2D")
    assert puzzle.second_solutions[0] == ((), puzzle.keys)
    assert not puzzle.is_sound
    assert puzzle.flaws[:2] == (
        "The obvious first card works.",
        "At once, there is more than one solution: 2♠ 2♦.",
    )
    nothing = check_puzzle(hl.State.parse("N:2..2. 3..3. 4..4. 5..5.", leader="N"))
    assert nothing.flaws == ("No card can go wrong, so this is no puzzle.",)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: next(puzzles(goal="win")), "score, duck, moon or stop"),
        (lambda: next(puzzles(cards_each=8)), "from 3 to 7"),
        (lambda: next(puzzles("polignac", "moon")), "no moon"),
        (lambda: next(puzzles(hl.Rules(queen=0), "duck")), "no one card"),
        (lambda: check_puzzle(hl.State.random(seed=1)), "at most 7 cards"),
        (lambda: check_puzzle(hl.State.random(seed=1, passing="left")), "pass"),
        (lambda: check_puzzle(hl.State.parse(ENDING, leader="S"), "duck"), "no card reaches"),
        (lambda: check_puzzle(hl.State.parse(ENDING, leader="S"), "stop"), "one opponent"),
        (lambda: check_puzzle(hl.State.parse(ENDING, leader="W")).answer("AS"), "card 1: "),
        (lambda: check_puzzle("AS"), "needs a State"),
    ],
)
def test_what_is_no_puzzle_is_refused(ask, message):
    with pytest.raises(hl.HeartlessError, match=message):
        ask()
