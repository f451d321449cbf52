"""A deal or a log with other cards left out is refused with the option that would allow it."""

import io
import json
import re
from random import Random

import pytest

import heartless as hl
from heartless.formats import read_deals

PACKS = [
    ("hearts", 3, "2S", "left_out=2S"),
    ("hearts", 3, "2C", "left_out=2C"),
    ("black-maria", 3, "2D", "left_out=2D"),
    ("hearts", 5, "2C 2H", 'left_out="2C 2H"'),
    ("polignac", 3, "7D 7H", 'left_out="7D 7H"'),
]


def played(game, players, left_out):
    state, rng = hl.State.random(hl.Rules(game, players=players, left_out=left_out), 1), Random(2)
    while not state.is_over:
        state.push(rng.choice(state.legal_moves()))
    return state


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def as_deal(state):
    return json.dumps(without(state.to_record(), "options", "plays"))


def as_log(state):
    record = without(state.to_record(), "options", "hands")
    return json.dumps(record | {"leader": state.tricks[0].leader})


def as_tricks(state):
    rows = (" ".join(map(str, trick.cards)) for trick in state.tricks)
    return "\n".join([f"Seat {state.tricks[0].leader} leads", *rows])


def as_csv(state):
    return f"leader,plays\n{state.tricks[0].leader},{state.to_record()['plays']}"


def as_table(state):
    seats = range(state.rules.players)
    rows = [["Trick", "Leader", *(f"Seat {seat}" for seat in seats)]]
    for number, (leader, cards, _) in enumerate(state.tricks, 1):
        rows.append([number, leader, *(cards[seat - leader] for seat in seats)])
    return "\n".join(",".join(map(str, row)) for row in rows)


def read(text, rules="hearts"):
    (entry,) = read_deals(io.BytesIO(text.encode()))
    rules = hl.Rules(rules) if isinstance(rules, str) else rules
    return hl.State.from_record(
        {"game": rules.game, "options": rules.options}
        | entry.record(rules.game, options=rules.options)
    )


def as_pbn(state):
    return f'[Deal "{" ".join(state.to_record()["hands"])}"]'


@pytest.mark.parametrize("write", [as_deal, as_log, as_tricks, as_csv, as_table, as_pbn])
@pytest.mark.parametrize(("game", "players", "left_out", "named"), PACKS)
def test_the_error_names_the_option_with_which_it_is_read(write, game, players, left_out, named):
    state = played(game, players, left_out)
    with pytest.raises(hl.HeartlessError, match=re.escape(f"with the option {named}")):
        read(write(state), game)
    found = read(write(state), state.rules)
    assert found.rules == state.rules
    assert found.tricks == state.tricks or not found.plays


@pytest.mark.parametrize("write", [as_deal, as_log])
def test_so_does_that_for_smaller_hands_without_the_twos(write):
    with pytest.raises(hl.InvalidDeal, match='left_out="2C 2D 2H 2S"'):
        read(write(played("hearts", 4, "2C 2D 2H 2S")))


@pytest.mark.parametrize("missing", [1, 2, 4])
def test_a_log_that_is_only_cut_short_is_not_taken_for_another_pack(missing):
    record = json.loads(as_log(played("hearts", 4, "")))
    with pytest.raises(hl.InvalidDeal, match="it takes every card played") as refusal:
        hl.State.from_record(record | {"plays": " ".join(record["plays"].split()[:-missing])})
    assert "left_out" not in str(refusal.value)


@pytest.mark.parametrize("line", ["Left out: 2♣, 2♥", "left_out=2C 2H", 'left_out="2C 2H"'])
def test_a_line_may_list_the_cards_of_an_option_and_is_no_hand(line):
    rules = hl.Rules(players=5, left_out="2C 2H", unpassable="QS KS AS")
    hands = hl.State.random(rules, seed=1).to_record()["hands"]
    assert read("\n".join([line, "Unpassable: QS KS AS", " ".join(hands)])).rules == rules


@pytest.mark.parametrize("option", ["left_out", "Left Out", "unpassable", "bonus_card"])
def test_a_typed_number_is_not_taken_for_the_card_of_that_index(option):
    hands = " ".join(played("hearts", 3, "4C").to_record()["hands"])
    with pytest.raises(hl.InvalidRules, match="'2'"):
        hl.State.parse(f"Options: {option.replace(' ', '-')}=2\n{hands}")
