import json
from itertools import combinations

import pytest

import heartless as hl
import model
from hard_deal import HARD_DEAL
from played import BLUNDER, played
from samples import cases, read_records, shared_file

QUICK = ("--samples", 30, "--memory-mb", 8)
SMALL = played("polignac", widow_size=12, passing="2 left")


@pytest.fixture
def decisions(run):
    def decisions(record, *flags):
        outcome = run("review", json.dumps(record), "--json", *flags)
        assert (outcome.status, outcome.err) == (0, "")
        (review,) = outcome.objects
        return review["decisions"]

    return decisions


@pytest.mark.parametrize("case", cases("endings")[::12], ids=lambda case: case["game"])
def test_the_open_cost_of_a_card_is_the_rise_in_the_models_value(decisions, case):
    position, plays = model.Position.from_record(case | {"plays": ""}), []
    positions = []
    while not position.is_over:
        positions.append(position)
        plays.append(position.game.in_order(position.legal())[-1])
        position = position.after(plays[-1])
    found = decisions(case | {"plays": " ".join(plays)}, "--seat", "all", *QUICK)
    assert [each["played"] for each in found] == plays
    for each, before in list(zip(found, positions, strict=True))[-11:]:
        values = model.card_values(before, [before.turn])
        assert (each["seat"], each["forced"]) == (before.turn, len(values) == 1)
        assert {c["cards"]: (c["low"], c["high"]) for c in each["choices"]} == {
            card: (value, value) for card, value in values.items()
        }
        assert each["open"]["cost"] == values[each["played"]] - min(values.values())
        assert values[each["open"]["better"] or each["played"]] == min(values.values())


@pytest.mark.parametrize("seat", range(4))
def test_the_open_cost_of_a_pass_is_against_the_best_of_all_passes(decisions, seat):
    def value(cards):
        passes = [e | {"cards": cards} if e["from"] == seat else e for e in SMALL["passes"]]
        return hl.solve(hl.State.from_record(SMALL | {"passes": passes, "plays": ""}), seat).value

    first = decisions(SMALL, "--seat", seat, "--time-limit", "inf", *QUICK)[0]
    least = min(map(value, combinations(model.cards_of(SMALL["hands"][seat]), 2)))
    assert hl.Cards(first["played"]) == hl.Cards(SMALL["passes"][seat]["cards"])
    assert first["open"]["cost"] == value(first["played"]) - least
    assert value(first["open"]["better"] or first["played"]) == least


def test_a_capot_that_cannot_be_made_costs_its_five_points_less_what_was_due_anyway(decisions):
    state = hl.State.random(hl.Rules("polignac", widow_size=12), 1, bidding=True)
    plain = hl.State.random(state.rules, 1)
    assert not hl.can_slam(plain, 0)
    state.push("capot")
    (bid,) = decisions(state.to_record(), *QUICK)
    assert (bid["phase"], bid["played"], bid["trick"]) == ("bidding", "capot", None)
    assert bid["open"]["cost"] == 5 - hl.solve(plain, 0).value


def test_bounds_hold_the_exact_cost(decisions):
    exact = decisions(SMALL, "--time-limit", "inf", *QUICK)
    bounded = decisions(SMALL, "--time-limit", 0, *QUICK)
    assert any(each["open"]["cost"] is None for each in bounded)
    for sure, unsure in zip(exact, bounded, strict=True):
        assert unsure["open"]["low"] <= sure["open"]["cost"] <= unsure["open"]["high"]
        assert unsure["known"] == sure["known"]


def test_a_time_limit_buys_the_last_tricks_and_marks_the_rest_as_bounds(run):
    state = HARD_DEAL.copy()
    while not state.is_over:
        state.push(state.legal_moves()[0])
    arguments = ("review", json.dumps(state.to_record()), "--seat", 0, "--time-limit", 0.3, *QUICK)
    found = run(*arguments, "--json").objects[0]["decisions"]
    assert found[0]["open"]["cost"] is None
    assert None not in [each["open"]["cost"] for each in found[-3:]]
    words = run(*arguments).words
    assert "A range is proven bounds" in words


def test_taking_the_queen_needlessly_is_a_mistake_on_both_counts(run, decisions):
    blunder = decisions(BLUNDER, "--seat", "W")[0]
    assert blunder["open"] == {"cost": 13, "low": 13, "high": 13, "better": "4S"}
    assert (blunder["known"]["mistake"], blunder["known"]["best"]) == (True, "4S")
    assert blunder["known"]["cost"] == pytest.approx(13)
    assert "1 K♠ blunder 13.0 ± 0.0 4♠ 13 4♠" in run("review", json.dumps(BLUNDER)).words


def test_a_missed_slam_also_costs_what_it_spares_the_others(decisions):
    # With the ace first, North scores 0 to a mean of 19.5. Without, it scores 25 to one of 6.5.
    taken = ["QS " + " ".join(rank + "H" for rank in "23456789TJQK"), "", "", ""]
    record = {"hands": [".A..2", "...34", "...56", "...78"], "leader": 0, "taken": taken}
    (lead,) = decisions(record | {"plays": "2C"}, *QUICK)
    assert lead["known"] == {"cost": 38, "error": 0, "mistake": True, "close": False, "best": "AH"}
    assert [choice["expected"] for choice in lead["choices"]] == [0, 25]


def test_a_pass_that_the_bot_would_never_think_of_is_priced_as_advice_prices_it(decisions):
    state = hl.State.random("hearts", seed=7, passing="left")
    for seat, hand in enumerate(state.hands):
        state.pass_cards(seat, "3S 4S 5S" if seat == 2 else hand[:3])
    (made,) = decisions(state.to_record(), "--seat", "S", "--time-limit", 0, "--samples", 100)
    while state.turn != 2 or len(state.hands[2]) < 13 or state.phase != "passing":
        state.pop()
    (priced,) = hl.Bot(seed=0, samples=100).advise(state.view(), choices=["3S 4S 5S"])
    assert made["known"]["cost"] == pytest.approx(priced.cost, abs=2 * made["known"]["error"])
    assert made["grade"] in ("mistake", "blunder")


def test_a_review_opens_with_the_costliest_decisions_and_grades_them_all(run):
    record = json.dumps(played("hearts"))
    found = json.loads(run("review", record, "--json", "--time-limit", 0, "--samples", 60).out)
    limits = {"slip": (0, 1), "mistake": (1, 4), "blunder": (4, 999)}
    for each in found["decisions"]:
        least, most = limits.get(each["grade"], (0, 999))
        assert least <= each["known"]["cost"] <= most
        assert each["known"]["mistake"] == (each["grade"] in limits)
        assert each["forced"] == (each["grade"] == "forced")
    for seat in range(4):
        own = [each for each in found["decisions"] if each["seat"] == seat]
        worst = sorted((e["known"]["cost"] for e in own if e["known"]["mistake"]), reverse=True)
        listed = [found["decisions"][place] for place in found["costliest"]]
        assert [each["known"]["cost"] for each in listed if each["seat"] == seat] == worst[:3]
    assert found["costliest"]
    words = run("review", json.dumps(BLUNDER), "--seat", "W").words
    assert words.startswith("Hearts, 4 players West's costliest: trick 1: K♠ was a blunder")


def test_the_totals_can_make_a_mistake_of_the_cheaper_card(decisions):
    # Ducking gives North two hearts, which ends the match with West in second place.
    record = {"hands": [".5.4.", "..52.", "..63.", ".A2.."], "leader": 0, "plays": "5H 2D 3D 2H"}
    assert decisions(record, "--seat", "W", *QUICK)[0]["grade"] == "best"
    assert (
        decisions(record, "--seat", "W", "--totals", "99,40,60,45", *QUICK)[0]["grade"] == "blunder"
    )


def test_a_saved_match_gives_its_own_totals_and_is_summed_up(run, tmp_path):
    match, before = hl.Match(hl.Rules("polignac", players=6), seed=1, totals=[3, 0, 0, 1, 0, 0]), []
    for _ in range(3):
        before.append(match.totals)
        while not match.state.is_over:
            match.state.push(match.state.legal_moves()[0])
        match.score_deal()
    path = tmp_path / "match.jsonl"
    records = [*match.to_records()[:3], BLUNDER, match.to_records()[1]]
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    arguments = ("review", path, "--seat", 0, "--time-limit", 0, *QUICK)
    lines = run(*arguments, "--json").out.splitlines()
    assert [json.loads(line)["totals"] for line in lines] == [*before, None, None]
    words = run(*arguments).words
    assert words.count("The match, over 3 deals") == 1
    assert "The match stands at 3 for Seat 0" in words
    assert "chance of winning the match" in words
    assert run(*arguments).err.count("judged alone") == 1

    path.write_text("".join(json.dumps(record) + "\n" for record in records[:3]) + "{}\n")
    assert "The match, over 3 deals" in run(*arguments).words
    run(*arguments, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert page.count("The match stands at") == page.count("Costliest in the match") == 3


def test_a_card_that_lets_the_moon_through_for_nothing_is_never_the_best():
    for case in cases("free-stops"):
        state = hl.State.from_record(case)
        seat, (wrong,) = state.turn, state.legal_moves() - [case["right"]]
        state.push(wrong)
        found = hl.analysis.review(state, seat, time_limit=0, samples=30).decisions[-1]
        assert (found.best, found.grade == "best") == ((case["right"],), False)


def test_the_known_cost_does_not_depend_on_the_hidden_hands(decisions):
    def lead(hands):
        return decisions({"hands": hands, "leader": 0, "plays": "KS"})[0]

    covered = lead(["K2...", "A...3", "Q...4", "3...5"])
    bare = lead(["K2...", "3...3", "Q...4", "A...5"])
    stranded = lead(["K2...", "AQ...", "3...4", "...53"])
    assert covered["known"] == bare["known"] == stranded["known"]
    assert covered["choices"] != stranded["choices"]


def test_a_loss_within_its_error_is_not_a_mistake(decisions):
    found = decisions(played("hearts"), "--time-limit", 0, "--samples", 30)
    noise = [
        each["known"]
        for each in found
        if 0 < each["known"]["cost"] <= 1.96 * each["known"]["error"]
    ]
    assert noise
    assert not any(known["mistake"] for known in noise)


def test_a_records_side_is_reviewed_unless_seats_are_named(decisions):
    def seats(*flags):
        return {each["seat"] for each in decisions(BLUNDER | {"side": [2]}, *flags, *QUICK)}

    assert seats() == {2}
    assert seats("--seat", "north", "--seat", "3") == {0, 3}
    assert seats("--seat", "all") == {0, 1, 2, 3}


@pytest.mark.parametrize("game", hl.GAMES)
def test_every_game_is_reviewed_from_its_first_move(decisions, game):
    record = played(game, players=3, passing="1 each", bidding=hl.Rules(game).capot_bids)
    found = decisions(record, "--seat", 0, "--time-limit", 0, *QUICK)
    assert found[0]["played"].split() == [each["cards"] for each in record["passes"][:2]]
    tricks = [each["trick"] for each in found if each["phase"] == "play"]
    assert tricks == list(range(1, hl.Rules(game, players=3).hand_size + 1))


def test_other_programs_records_are_reviewed(decisions):
    for record in read_records(shared_file("records/openspiel.jsonl"))[:3]:
        found = decisions(record, "--time-limit", 0, *QUICK)
        assert [e["played"] for e in found if e["trick"]] == record["plays"].split()


def test_a_deal_that_has_not_begun_has_nothing_to_review(run):
    outcome = run("review", json.dumps(hl.State.random(seed=1, passing=True).to_record()))
    assert outcome.status == 0
    assert "nothing to review" in outcome.words


@pytest.mark.parametrize(
    "names", [["a", "b", "c", "[red]Di\x1b[2J"], {"w": "[red]Di\x1b[2J"}], ids=["list", "by seat"]
)
def test_names_and_notes_stay_text_in_the_terminal(run, names):
    record = BLUNDER | {"meta": {"names": names, "notes": "[/oops] \x07\ud800"}}
    out = run("review", json.dumps(record), *QUICK).out
    assert "West ([red]Di\ufffd[2J) scored 13" in out
    assert "[/oops] \ufffd\ufffd" in out


@pytest.mark.parametrize("meta", [7, "a note", [1], {"names": "Ann"}, {"names": [1, None, [], {}]}])
def test_meta_may_be_anything(run, meta):
    assert run("review", json.dumps(BLUNDER | {"meta": meta}), *QUICK).status == 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--seat", "4"], "--seat must be a seat from 0 to 3 or N, E, S or W"),
        (["--time-limit", "nan"], "--time-limit must be 0 or more"),
        (["--html", "no/such/folder.html"], "no file can be written there"),
        (["--html", "deal.json"], "that file exists"),
    ],
)
def test_a_bad_flag_is_refused_and_loses_nothing(run, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deal.json").write_text(json.dumps(BLUNDER))
    outcome = run("review", "deal.json", *flags)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
    assert json.loads((tmp_path / "deal.json").read_text()) == BLUNDER


@pytest.mark.parametrize("moves", [0, 12, 30])
@pytest.mark.parametrize("flags", [[], ["--json"], ["--html", "page.html"], ["--seat", "all"]])
def test_the_deal_that_a_match_has_come_to_is_kept_secret(run, tmp_path, monkeypatch, moves, flags):
    monkeypatch.chdir(tmp_path)
    match = hl.Match(seed=1)
    for _ in range(moves):
        match.state.push(match.state.legal_moves()[0])
    (tmp_path / "match.jsonl").write_text(json.dumps(match.to_records()[0]))
    outcome = run("review", "match.jsonl", "--time-limit", 0, "--samples", 30, *flags)
    assert (outcome.status, "match.jsonl:1: this deal is still being" in outcome.err) == (0, True)
    nothing = {"scores": None, "decisions": [], "totals": [0] * 4, "costliest": []}
    nothing |= {"accuracy": [None] * 4, "breakdowns": []}
    assert outcome.objects == [nothing] * ("--json" in flags)
    assert not (tmp_path / "page.html").exists()
