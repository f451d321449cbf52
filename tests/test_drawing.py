from itertools import combinations
from xml.etree import ElementTree

import heartless as hl
from browser import chromium
from heartless.formats import write_deals

EDGES = [("left", "right"), ("top", "bottom")]


def test_four_seats_are_a_compass_with_the_trick_below():
    state = hl.State.parse("QT.3.. K.A4.. A3.2.. 4.K5..", leader="W", plays="4S TS")
    assert str(state).splitlines() == [
        "Hearts, 4 players",
        "",
        "                North",
        "                ♠ Q",
        "                ♥ 3",
        "                ♦ -",
        "                ♣ -",
        "West                            East",
        "♠ -                             ♠ K",
        "♥ K 5                           ♥ A 4",
        "♦ -                             ♦ -",
        "♣ -                             ♣ -",
        "                South",
        "                ♠ A 3",
        "                ♥ 2",
        "                ♦ -",
        "                ♣ -",
        "",
        "On the table: 4♠ from West, 10♠ from North",
        "East to play.",
    ]


def test_other_tables_are_rows_with_the_joker_in_its_rank():
    state = hl.State.parse(".TXJ.. AK...2 ..432.", "joker", leader=1, widow="QS")
    assert str(state).splitlines() == [
        "Joker, 3 players",
        "",
        "Seat 0   ♠ -     ♥ J X 10   ♦ -       ♣ -",
        "Seat 1   ♠ A K   ♥ -        ♦ -       ♣ 2",
        "Seat 2   ♠ -     ♥ -        ♦ 4 3 2   ♣ -",
        "",
        "X is the Joker.",
        "Widow: Q♠",
        "Seat 1 to lead.",
    ]


def test_polignac_draws_the_ace_below_the_jack():
    assert "♠ K J A 10" in str(hl.State.parse("AKJT... .AKJT.. ..AKJT.", "polignac", leader=0))


def test_an_ending_is_drawn_with_all_that_decides_its_value():
    state = hl.State.parse("A... K... Q...", leader=0, broken=False, taken=["", "3D", "3H 9H"])
    assert str(state).splitlines()[-3:] == [
        "Seat 2 has taken 9♥ 3♥",
        "Hearts are not broken.",
        "Seat 0 to lead.",
    ]


def test_a_notebook_gets_a_picture_with_every_holding_and_red_suits():
    state = hl.State.parse("AT... .K2.. ..Q.3", leader=0, plays="AS")
    assert state._repr_html_() == state._repr_svg_()
    picture = ElementTree.fromstring(state._repr_svg_())
    texts = [
        "".join(each.itertext()).replace("\ufe0e", "") for each in picture.iterfind(".//{*}text")
    ]
    assert "|A♠|Seat 0|♠|10|♥|-|♦|-|♣|-|Seat 1|♠|-|♥|K 2|" in "|".join(texts)
    assert {each.text[0] for each in picture.iterfind(".//{*}tspan")} == {"♥", "♦"}


def test_in_a_browser_no_hand_covers_another_and_all_text_is_in_its_place(tmp_path):
    def overlap(a, b):
        return all(a[low] < b[high] and b[low] < a[high] for low, high in EDGES)

    def holds(outer, inner):
        return all(outer[low] <= inner[low] and inner[high] <= outer[high] for low, high in EDGES)

    states = [hl.State.random(hl.Rules("widow", players=n), seed=n) for n in range(3, 8)]
    states.append(hl.State.parse("AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -"))
    with chromium(tmp_path / "profile") as tab:
        for state in states:
            for _ in range(state.rules.players - 1):
                state.push(state.legal_moves()[-1])
            write_deals(state, tmp_path / "deal.svg")
            tab.open(tmp_path / "deal.svg")
            page, *boxes = tab.each("rect", "e.getBoundingClientRect().toJSON()")
            assert len(boxes) == 2 * state.rules.players - 1
            assert not any(overlap(*pair) for pair in combinations(boxes, 2))
            for text in tab.each("text", "e.getBoundingClientRect().toJSON()"):
                assert holds(page, text)
                assert all(holds(box, text) for box in boxes if overlap(box, text))
