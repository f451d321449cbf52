"""The engine's own checks of a request, for callers that have no server in front of it."""

import pytest

import heartless as hl

ENDING = {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3}
RECORDS = hl.Match(seed=1).to_records()


def test_a_parameter_that_is_left_out_has_its_usual_value(engine):
    state = hl.State.from_record(ENDING)
    assert engine.call("solve", record=ENDING)["value"] == hl.solve(state).value
    assert engine.call("deal", seed=7) == hl.State.random("hearts", 7).to_record()
    assert engine.call("deal") != engine.call("deal")
    assert engine.call("standing", records=RECORDS)["seat"] == 2
    assert engine.call("about")["version"] == hl.__version__


@pytest.mark.parametrize(("side", "seats"), [(2, [2]), ("NS", [0, 2]), ("0, west", [0, 3])])
def test_a_side_need_not_be_a_list(engine, side, seats):
    assert engine.call("solve", record=ENDING, side=side)["side"] == seats


def test_a_match_comes_back_as_records_from_which_it_goes_on_with_their_labels(engine):
    begun = engine.call("begin-match", level="simple", seat="W", seed=str(2**64 - 1))
    cards, (record,) = begun["moves"][:3], begun["records"]
    moved = engine.call("move", records=[record | {"event": "Friday"}], cards=cards)
    match = hl.Match.from_records(moved["records"])
    assert (match.seed, match.view(3).passed) == (2**64 - 1, hl.Cards(cards))
    assert moved["records"][0]["event"] == "Friday"
    assert moved["state"] == engine.call("position", record=moved["view"])["state"]


@pytest.mark.parametrize(
    ("name", "given", "code", "words"),
    [
        (None, {}, "not-found", "there is no call"),
        ("slove", {}, "not-found", "did you mean 'solve'"),
        ("solve", {"record": ENDING, "sid": [0]}, "invalid-request", "'side'"),
        ("games", {"game": "spot"}, "invalid-request", "no parameter 'game'"),
        ("solve", {}, "invalid-deal", "record"),
        ("solve", {"record": ENDING, "side": [4]}, "invalid-question", "side"),
        ("solve", {"record": ENDING, "time_limit": -0.5}, "invalid-request", "time_limit"),
        ("solve", {"record": {"seat": 0, "hand": "AS"}}, "invalid-deal", "every hand"),
        ("deal", {"seed": -1}, "invalid-request", "seed"),
        ("deal", {"seed": str(2**64)}, "invalid-request", "seed"),
        ("rules", {"options": {"unpassable": "q♠, kz"}}, "not-a-card", "unpassable: 'kz'"),
        ("deal-rest", {"draft": {"hands": [[]]}}, "invalid-deal", "each of 4 seats"),
        ("advise", {"record": ENDING, "samples": 1}, "invalid-request", "samples"),
        ("review", {"record": ENDING, "form": "x"}, "invalid-request", "form"),
        ("read", {}, "invalid-request", "either a text"),
        ("read", {"text": " \n"}, "invalid-deal", "no deal"),
        ("match", {"records": []}, "invalid-deal", "at least one record"),
        ("slam", {"records": RECORDS}, "not-a-slam-choice", "'self'"),
        ("finished-deal", {"records": RECORDS, "number": 0}, "not-found", "deal 0"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_is_refused_with_its_cause(engine, name, given, code, words):
    refusal = engine.call(name, **given)
    assert refusal["code"] == code
    assert words in refusal["message"]
