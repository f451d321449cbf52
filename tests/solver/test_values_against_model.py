import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from model.games import CAPOT_GAMES

every_game = pytest.mark.parametrize("game", model.GAMES)

SEARCHABLE_WITHOUT_CUTS = {3: 9, 4: 11, 5: 12, 6: 13, 7: 14}
BEYOND_THE_MODEL = {3: 18, 4: 20, 5: 20, 6: 22, 7: 21}


def both(record):
    return hl.State.from_record(record), model.Position.from_record(record)


def check_line(position, side, solution):
    """The line is legal, runs to the end of the deal, and scores the value."""
    for card in map(str, solution.line):
        assert card in position.legal()
        position = position.after(card)
    assert position.is_over
    assert position.score_of(side) == solution.value


@every_game
@given(data=st.data())
def test_the_value_is_the_models_and_each_card_of_the_line_keeps_it(game, data):
    record = data.draw(strategies.positions(game))
    side = data.draw(strategies.sides(record))
    state, position = both(record)
    solution = hl.solve(state, side=side)
    expected = model.value(position, side)
    assert (solution.low, solution.value, solution.high) == (expected, expected, expected)
    assert solution.best == solution.line[0]
    check_line(position, side, solution)
    for card in map(str, solution.line):
        position = position.after(card)
        assert model.value(position, side, expected - 1, expected + 1) == expected


@every_game
@given(data=st.data())
def test_the_value_of_each_card_is_the_models(game, data):
    record = data.draw(strategies.positions(game))
    side = data.draw(strategies.sides(record))
    state, position = both(record)
    moves = hl.solve_moves(state, side=side)
    found = {str(card): each.value for card, each in moves.items()}
    assert found == model.card_values(position, side)
    for card, solution in moves.items():
        for other in solution.equals:
            assert (other.suit, moves[other].value) == (card.suit, solution.value)
            assert moves[other].equals | [other] == solution.equals | [card]


@every_game
@given(data=st.data())
def test_the_slam_question_has_the_models_answer_or_is_refused(game, data):
    state, position = both(data.draw(strategies.positions(game)))
    if position.is_ending if game in CAPOT_GAMES else position.game.slam == "none":
        with pytest.raises(hl.HeartlessError):
            hl.can_slam(state, seat=0)
        return
    for seat in position.seats:
        assert hl.can_slam(state, seat=seat) is model.can_slam(position, seat)


@every_game
@given(data=st.data())
def test_avoidance_has_the_models_answer(game, data):
    record = data.draw(strategies.positions(game))
    state, position = both(record)
    seat = data.draw(strategies.seats(record))
    to_come = sorted(position.widow.union(position.trick, *position.hands))
    card = st.sampled_from(to_come) | st.sampled_from(sorted(position.game.pack))
    cards = data.draw(st.lists(card, min_size=1, max_size=3, unique=True))
    expected = model.can_avoid(position, seat, cards)
    assert hl.can_avoid(state, seat=seat, cards=" ".join(cards)) is expected


@every_game
@given(data=st.data())
def test_selfish_play_gives_the_models_scores(game, data):
    state, position = both(data.draw(strategies.positions(game, SEARCHABLE_WITHOUT_CUTS)))
    if position.game.partners != "none":
        with pytest.raises(hl.InvalidQuestion, match="partners play together"):
            hl.solve_selfish(state)
        return
    after = {card: model.selfish(position.after(card)) for card in position.legal()}
    assert {str(card): each for card, each in hl.solve_selfish_moves(state).items()} == after
    assert hl.solve_selfish(state) == min(after.values(), key=lambda each: each[position.turn])


@every_game
@given(data=st.data())
def test_whatever_is_claimed_scores_as_brute_force_says(game, data):
    state, position = both(data.draw(strategies.positions(game, SEARCHABLE_WITHOUT_CUTS)))
    before = state.copy()
    for seat in position.seats:
        expected = model.claimed_scores(position, seat)
        if expected is not None:
            finished = hl.claim(state, seat)
            line = map(str, finished.plays[len(state.plays) :])
            assert finished.scores == position.after(*line).scores() == expected
            continue
        with pytest.raises(hl.IllegalMove) as refusal:
            hl.claim(state, seat)
        defended = position.after(*map(str, refusal.value.defence))
        assert not defended.trick
        assert defended.winners[-1] not in position.game.pool_of(seat)
    assert state == before


@every_game
@given(data=st.data())
def test_a_longer_position_is_worth_the_best_of_its_cards(game, data):
    record = data.draw(strategies.positions(game, BEYOND_THE_MODEL))
    side = data.draw(strategies.sides(record))
    state, position = both(record)
    solution = hl.solve(state, side=side)
    values = {}
    for card in position.legal():
        state.push(card)
        values[card] = hl.solve(state, side=side).value
        state.pop()
    best_of = min if position.turn in side else max
    assert solution.value == best_of(values.values()) == values[str(solution.best)]
    check_line(position, side, solution)
