"""Deals that were played elsewhere: records without hands, and typed lists of tricks."""

import json
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import strategies
from heartless._render.blocks import as_plain_text, read_blocks
from heartless.formats import parse_deal, read_deals
from played import played

every_game = pytest.mark.parametrize("game", hl.GAMES)

NAMES = ("North", "East", "South", "West")
DEAL = hl.State.from_record(played("hearts", 3))
LEADER = DEAL.tricks[0].leader
LEADS = f"{NAMES[LEADER]} leads"
HANDS = "\n".join(f"{n}: {hand}" for n, hand in zip(NAMES, DEAL.to_record()["hands"], strict=True))


def log_of(state):
    record = state.to_record() | {"leader": state.tricks[0].leader}
    return {key: value for key, value in record.items() if key not in ("hands", "widow")}


def shown(state):
    return as_plain_text(read_blocks(hl._core.position_report(state)))


def listed(state, row):
    """A line for each trick, from a format that may name any of these parts."""
    lines, players = [], state.rules.players
    for number, (leader, cards, winner) in enumerate(state.tricks, 1):
        names = NAMES if players == 4 else [f"Seat {seat}" for seat in range(players)]
        seated = [((leader + order) % players, card) for order, card in enumerate(cards)]
        parts = {
            "n": number,
            "cards": " ".join(map(str, cards)),
            "commas": ",".join(map(str, cards)),
            "suits_first": " ".join(str(card)[::-1].replace("T", "10") for card in cards),
            "leader": names[leader],
            "winner": names[winner],
            "seated": ", ".join(f"{names[seat]} {card}" for seat, card in seated),
            "letters": " ".join(f"{names[seat][0]}:{card}" for seat, card in seated),
            "after": " ".join(f"{card} ({names[seat][0]})" for seat, card in seated),
            "by_seat": ", ".join(f"{names[seat]} {card}" for seat, card in sorted(seated)),
            "columns": ",".join(str(card) for _, card in sorted(seated)),
        }
        lines.append(row.format(**parts))
    return "\n".join(lines)


@every_game
@given(data=st.data())
def test_a_deal_comes_back_equal_without_its_hands(game, data):
    state = data.draw(strategies.whole_deals(game))
    assert hl.State.from_record(log_of(state)).to_record() == state.to_record()


@every_game
@given(data=st.data())
def test_a_deal_comes_back_equal_from_what_show_prints(game, data):
    state = data.draw(strategies.whole_deals(game))
    assert hl.State.parse(shown(state)).to_record() == state.to_record()
    for _ in range(data.draw(st.integers(1, len(state.plays)))):
        state.pop()
    assert hl.State.parse(shown(state)) == state


@every_game
@given(data=st.data())
def test_a_finished_ending_comes_back_equal_from_what_show_prints(game, data):
    state = hl.State.from_record(data.draw(strategies.endings(game)))
    while not state.is_over:
        state.push(state.legal_moves()[0])
    back = hl.State.parse(shown(state))
    assert (back.tricks, back.taken, back.scores) == (state.tricks, state.taken, state.scores)


@every_game
@pytest.mark.parametrize("row", ["{n}. {cards}", "{cards}", "{n}) {seated}"])
def test_a_list_of_tricks_is_a_deal_at_every_table(game, row):
    for players in range(3, 7 if hl.Rules(game).target == 10 else 8):
        state = hl.State.from_record(played(game, players, players=players))
        text = f"Seat {state.tricks[0].leader} leads\n{listed(state, row)}"
        assert hl.State.parse(text, game) == state


SEATLESS = [
    "{n}. {cards}",
    "{n}: {commas}",
    "{n}\t{suits_first}",
    "Trick {n} - {cards}",
    "{commas}",
]
SEATED = [
    "{n}. {seated}",
    "{letters}",
    "- {after}",
    "Trick {n}: {by_seat}",
    "{leader}: {cards}",
    "{n}. {leader} leads {cards}, won by {winner} (3 points)",
    "{n}. {cards} -> {winner}",
    "**Trick {n}:** {seated}; {winner} wins",
    "({n}) {cards} ({leader} led)",
    "{n}. {cards}, led by {leader} - {winner} takes 0",
    "{cards} leader: {leader}, won by {winner} (+0)",
]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("row", SEATLESS + SEATED)
def test_each_form_of_list_gives_the_deal_alone_after_its_hands_and_twice(row, gap, read):
    tricks = listed(DEAL, row).replace("\n", gap)
    text = f"{LEADS}\n{tricks}" if row in SEATLESS else tricks
    assert hl.State.parse(text) == hl.State.parse(f"{HANDS}{gap}{tricks}") == DEAL
    found = read(f"Game 1\n{text}\n\nGame 2\n{text}")
    assert [hl.State.from_record(record) for _, record in found] == [DEAL, DEAL]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Trick,North,East,South,West", "{n},{columns}"),
        ("Trick,N,E,S,W,Winner,Points", "{n},{columns},{winner},0"),
        ("N E S W", "{columns}"),
        ("Round,North,East,South,West,Pts", "{n},{columns},0"),
        ("Trick,Leader,N,E,S,W", "{n},{leader},{columns}"),
        ("Table,N,E,S,W,Trick,Remarks", '7,{columns},{n},"well played, West"'),
    ],
)
def test_a_table_may_list_each_trick_by_seat(header, row):
    assert hl.State.parse(f"{header}\n{listed(DEAL, row)}") == DEAL


def test_a_csv_row_may_be_a_log(read):
    rows = [f"{NAMES[LEADER]},{' '.join(map(str, DEAL.plays))}"] * 2
    found = read("\n".join(["leader,plays", *rows]))
    assert [hl.State.from_record(record) for _, record in found] == [DEAL, DEAL]


def test_passes_that_are_known_give_the_hands_as_dealt():
    state = hl.State.from_record(played("hearts", passing="left"))
    passes = [f"{NAMES[giver]} passes {cards} to {NAMES[to]}" for giver, to, cards in state.passes]
    text = "\n".join([*passes, listed(state, "{n}. {seated}")])
    assert hl.State.parse(text) == state
    dealt = " ".join(state.to_record()["hands"])
    assert hl.State.parse(f"{dealt}\n{text}") == state


def test_a_log_that_names_its_pass_but_not_the_cards_starts_at_the_first_lead():
    assert hl.State.from_record(log_of(DEAL) | {"passing": "left"}) == DEAL


def test_a_few_numbered_rows_are_still_hands():
    record = parse_deal("1. AS KS 2H 3H\n2. QS JS 4H 5H\n3. TS 9S 6H 7H\n4. 8S 7S 8H 9H")
    assert record == {"hands": ["AK.23..", "QJ.45..", "T9.67..", "87.89.."]}


ENDING = "N:AK.A.. QJ.2.. T9.3.. 87.4..\nNorth leads\n"


@pytest.mark.parametrize(
    "rest",
    [
        "1. AS QS TS 8S\nNorth claims the rest",
        "1. AS QS TS 8S\n2. KS JS\n\nNorth claims.",
        "AS QS, North claims the remaining tricks",
        "1. AS QS TS 8S\n2. N claims the rest",
        "North claims the rest",
    ],
)
def test_with_the_hands_a_list_may_end_in_a_claim(rest):
    state = hl.State.parse(ENDING + rest)
    assert (state.is_over, state.scores) == (True, [17, 0, 0, 0])
    assert "claimed_by" not in state.to_record()


def test_a_claim_that_is_not_good_is_refused():
    with pytest.raises(hl.IllegalMove, match="East cannot claim the rest"):
        hl.State.parse("N:A2... K3... Q4... J5...\nNorth leads\nEast claims the rest")


NUMBERED = listed(DEAL, "{n}. {cards}").split("\n")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (NUMBERED, "say who led the first trick"),
        ([LEADS, *NUMBERED[:9]], "the list ends at trick 9: without the hands it takes all 13"),
        ([LEADS, *NUMBERED[:4], *NUMBERED[5:]], "trick 4 is followed by trick 6"),
        ([LEADS, *NUMBERED[:4], NUMBERED[4][:-3], *NUMBERED[5:]], "trick 5 has 3 cards"),
        ([LEADS, *NUMBERED[:4], NUMBERED[4][:-1] + "Z", *NUMBERED[5:]], "cannot read '5. "),
        ([LEADS, *NUMBERED[:12], NUMBERED[12][:-2] + "2C"], "2C was played in trick 1"),
        (
            [LEADS, f"{NUMBERED[0]}, won by {NAMES[DEAL.tricks[0].winner - 1]}", *NUMBERED[1:]],
            "trick 1: the list says",
        ),
        ([HANDS, "Plays: 2C", *NUMBERED], "given twice"),
    ],
)
def test_a_slip_in_a_list_is_named(lines, cause):
    with pytest.raises(hl.HeartlessError, match=cause):
        hl.State.parse("\n".join(lines))


def test_an_entry_with_tricks_survives_a_pickle(tmp_path):
    (tmp_path / "log.txt").write_text("\n".join([LEADS, *NUMBERED]))
    (entry,) = read_deals(tmp_path / "log.txt")
    assert hl.State.from_record(pickle.loads(pickle.dumps(entry)).record()) == DEAL


def needing(game, **options):
    """A deal that the options allow, and the game's own rules do not."""
    for seed in range(10_000):
        state, chance = hl.State.random(hl.Rules(game, **options), seed), random.Random(seed)
        while not state.is_over:
            state.push(chance.choice(state.legal_moves()))
        try:
            hl.State.from_record(state.to_record() | {"options": {}})
        except hl.HeartlessError:
            return state
    raise AssertionError


@pytest.mark.parametrize(
    ("game", "name", "value"),
    [
        ("hearts", "breaking", "hearts-or-queen"),
        ("spot", "breaking", "none"),
        ("hearts", "first_trick_penalties", True),
        ("hearts", "opening", "any-club"),
        ("hearts", "opening", "eldest"),
        ("polignac", "ace_high", True),
    ],
)
def test_an_illegal_log_names_the_option_that_would_allow_it(game, name, value):
    state = needing(game, **{name: value})
    for record in (state.to_record(), log_of(state)):
        with pytest.raises(hl.HeartlessError, match=f"the option {name}={str(value).lower()}$"):
            hl.State.from_record(record | {"options": {}})


def test_no_option_is_named_where_none_would_help():
    plays = list(DEAL.plays)
    plays[1], plays[2] = plays[2], plays[1]
    with pytest.raises(hl.IllegalMove) as refusal:
        hl.State.from_record(DEAL.to_record() | {"plays": plays})
    assert "option" not in str(refusal.value)


def test_a_numbered_line_that_is_no_trick_is_named():
    lines = listed(DEAL, "{n}. {cards}").splitlines()
    lines[3] += " what a terrible lead that was"
    with pytest.raises(hl.HeartlessError, match=r"cannot read '4\. .* as a trick"):
        hl.State.parse("\n".join([LEADS, *lines]))


def test_a_claim_may_give_its_reason():
    text = "AKQ... J2.2.. .43.2. ..3.32\nNorth leads\nNorth claims the rest with top spades"
    assert hl.State.parse(text).scores == [16, 0, 0, 0]


@pytest.mark.parametrize(
    "row",
    [
        "Trick {n}: {leader} leads {cards}\n{winner} wins the trick",
        "{n}. {seated}\nHearts are broken!",
        "{leader}: {cards}\nWhat a pity.",
        "Trick {n}\n{seated}\n{winner} wins (2 points)\n",
        "--- Trick {n} ---\n\n{leader}: {cards}",
    ],
)
def test_a_trick_may_take_several_lines(row, read):
    for text in (listed(DEAL, row), f"{HANDS}\n{listed(DEAL, row)}"):
        for form in (text, text.replace(", ", "\n") if row.startswith("Trick {n}\n") else text):
            assert [hl.State.from_record(record) for _, record in read(form)] == [DEAL]


@pytest.mark.parametrize("top", [LEADS, HANDS])
def test_a_gap_in_a_list_does_not_end_it(top, read):
    lines = listed(DEAL, "{cards}").splitlines()
    text = "\n".join([top, *lines[:4], "", *lines[4:8], "", *lines[8:]])
    found = read(f"{text}\n\n{text}")
    assert [hl.State.from_record(record) for _, record in found] == [DEAL, DEAL]


def test_a_list_by_seat_may_end_within_a_trick():
    lines = listed(DEAL, "{n}. {by_seat}").splitlines()[:3]
    lines.append(", ".join(listed(DEAL, "{n}. {seated}").splitlines()[3].split(", ")[:2]))
    assert hl.State.parse("\n".join([HANDS, *lines])).plays == DEAL.plays[:14]


def test_tricks_in_json_stand_for_the_plays(read):
    tricks = [list(map(str, trick.cards)) for trick in DEAL.tricks]
    for form in (tricks, [{"cards": " ".join(cards)} for cards in tricks]):
        [(_, record)] = read(json.dumps({"leader": LEADER, "tricks": form}))
        assert hl.State.from_record(record) == DEAL


FIRST = listed(DEAL, "{n} {columns}").splitlines()[0]
LOSER = NAMES[(DEAL.tricks[0].winner + 1) % 4]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HANDS}\nTrick N E S W\n{FIRST} won by {LOSER}", f"says that {LOSER} wins it"),
        (f"{HANDS}\nTrick N E S W\n{FIRST} > {LOSER}", f"says that {LOSER} wins it"),
        (f"{HANDS}\nTrick N E S W\n{FIRST} >>", "as a trick"),
        (listed(DEAL, "{n}. {cards}").replace("\n", " (North)\n", 1), "led or won"),
        (f"{LEADS}\nSouth passes 2C 3C 4C to West\n{listed(DEAL, '{cards}')}", "or none"),
        (f"{LEADS}\nSouth passes 2C 3C 4C\n{listed(DEAL, '{cards}')}", "QS AS KS to East"),
        (
            '{"tricks": [{"cards": "2C 3C 4C 5C", "leader": 4}], "deal": "2... 3... 4... 5..."}',
            "trick 1: leader must be a seat",
        ),
    ],
)
def test_what_a_list_says_is_never_passed_over(text, cause):
    with pytest.raises(hl.HeartlessError, match=cause):
        hl.State.parse(text)
