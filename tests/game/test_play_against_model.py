import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from samples import names

every_game = pytest.mark.parametrize("game", model.GAMES)


def play_in_step(record, choose):
    state, position = hl.State.from_record(record), model.Position.from_record(record)
    while not position.is_over:
        assert state.turn == position.turn
        assert names(state.legal_moves()) == set(position.legal())
        card = choose(position.legal())
        state.push(card)
        position = position.after(card)
    assert state.is_over
    assert list(state.scores) == position.scores()


def test_the_model_knows_every_game():
    assert sorted(hl.GAMES) == sorted(model.GAMES)


@every_game
@given(data=st.data())
def test_legal_cards_and_scores_of_a_deal_are_the_models(game, data):
    record = data.draw(strategies.deals(game))
    plays = iter(record["plays"].split())
    play_in_step(record | {"plays": ""}, lambda _: next(plays))


@every_game
@given(data=st.data())
def test_legal_cards_and_scores_of_an_ending_are_the_models(game, data):
    record = data.draw(strategies.endings(game, dict.fromkeys(range(3, 8), 28)))
    play_in_step(record, data.draw(strategies.shufflers).choice)


@given(data=st.data())
def test_a_card_that_the_model_forbids_is_refused_and_changes_nothing(data):
    record = data.draw(st.sampled_from(list(model.GAMES)).flatmap(strategies.deals))
    plays = record["plays"].split()
    record["plays"] = " ".join(plays[: data.draw(st.integers(0, len(plays) - 1))])
    state, position = hl.State.from_record(record), model.Position.from_record(record)
    before = state.to_record()
    for card in position.game.pack - set(position.legal()):
        with pytest.raises(hl.IllegalMove):
            state.push(card)
    assert state.to_record() == before
