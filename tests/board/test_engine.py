"""The engine's own checks of a request, for callers that have no server in front of it."""

import pytest

import heartless as hl
from heartless._core import Engine

ENDING = {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3}
RECORDS = hl.Match(seed=1).to_records()


def call(request):
    return Engine(1).call(request, None)


def test_a_parameter_that_is_left_out_has_its_usual_value():
    state = hl.State.from_record(ENDING)
    assert call({"call": "solve", "record": ENDING})["value"] == hl.solve(state).value
    assert call({"call": "deal", "seed": 7}) == hl.State.random("hearts", 7).to_record()
    assert call({"call": "deal"}) != call({"call": "deal"})
    assert call({"call": "standing", "records": RECORDS})["seat"] == 2


def test_a_match_comes_back_as_records_from_which_it_goes_on():
    begun = call({"call": "begin-match", "level": "simple", "seat": "W", "seed": str(2**64 - 1)})
    cards = " ".join(begun["moves"][:3])
    moved = call({"call": "move", "records": begun["records"], "cards": cards})
    match = hl.Match.from_records(moved["records"])
    assert (match.seed, match.view(3).passed) == (2**64 - 1, hl.Cards(cards))


@pytest.mark.parametrize(
    ("given", "code", "words"),
    [
        ([], "invalid-request", "must be a JSON object"),
        ({}, "not-found", "there is no call"),
        ({"call": "slove"}, "not-found", "did you mean 'solve'"),
        ({"call": "solve", "record": ENDING, "sid": [0]}, "invalid-request", "'side'"),
        ({"call": "games", "game": "spot"}, "invalid-request", "no parameter 'game'"),
        ({"call": "solve"}, "invalid-deal", "record"),
        ({"call": "solve", "record": ENDING, "side": [4]}, "invalid-question", "side"),
        ({"call": "solve", "record": ENDING, "time_limit": -0.5}, "invalid-question", "time_limit"),
        ({"call": "deal", "seed": -1}, "invalid-input", "seed"),
        ({"call": "deal", "seed": str(2**64)}, "invalid-input", "seed"),
        ({"call": "deal-rest", "draft": {"hands": [[]]}}, "invalid-deal", "each of 4 seats"),
        ({"call": "advise", "record": ENDING, "samples": 1}, "invalid-question", "samples"),
        ({"call": "review", "record": ENDING, "form": "x"}, "invalid-request", "form"),
        ({"call": "match", "records": []}, "invalid-deal", "at least one record"),
        ({"call": "slam", "records": RECORDS}, "not-a-slam-choice", "'self'"),
        ({"call": "finished-deal", "records": RECORDS, "number": 0}, "not-found", "deal 0"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_is_refused_with_its_cause(given, code, words):
    with pytest.raises(hl.HeartlessError, match=words) as refusal:
        call(given)
    assert refusal.value.code == code
