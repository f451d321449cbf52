import heartless as hl


def test_four_seats_are_a_compass_with_the_trick_below():
    state = hl.State.parse("QT.3.. K.A4.. A3.2.. 4.K5..", leader="W", plays="4S TS")
    assert str(state).splitlines() == [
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


def test_a_notebook_gets_the_same_diagram_with_red_suits():
    html = hl.State.parse("A... .K.. ..Q.", leader=0)._repr_html_()
    assert html.startswith("<pre")
    assert "♠ A" in html
    assert '<span style="color:#d22">♥</span> K' in html
