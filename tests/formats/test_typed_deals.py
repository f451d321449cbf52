import io
import textwrap

import pytest

import heartless as hl
from heartless.formats import parse_deal, read_deals
from samples import cases

HANDS = ["K5.KJ75.Q932.K85", "Q73.AQ8.874.J942", "98642.9643.65.T3", "AJT.T2.AKJT.AQ76"]
N, E, S, W = HANDS
ENDING = ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."]
TYPED = cases("typed")


def marked(hand, marks="♠♥♦♣", gap=" "):
    return gap.join(map("{} {}".format, marks, hand.split(".")))


def compass(north=N, east=E, south=S, west=W, centre=("", "", "", ""), marks="♠♥♦♣"):
    def lines(hand):
        return marked(hand, marks, "\n").splitlines()

    middle = map("{:14}{:14}{}".format, lines(west), centre, lines(east))
    indented = [[" " * 14 + line for line in lines(hand)] for hand in (north, south)]
    return "\n".join([*indented[0], *middle, *indented[1]])


def hands_in(text, rules="hearts"):
    return [hl.Cards(hand) for hand in parse_deal(text, rules)["hands"]]


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["form"])
def test_each_typed_case_gives_its_hands_or_names_its_cause(case, read):
    game = case.get("game", "hearts")
    if "hands" in case:
        assert hl.State.parse(case["text"], game).to_record()["hands"] == case["hands"]
        [(_, record)] = read(case["text"], game)
        assert record == parse_deal(case["text"], game)
        return
    with pytest.raises(hl.HeartlessError) as refusal:
        hl.State.parse(case["text"], game)
    assert any(word.lower() in str(refusal.value).lower() for word in case["error"])


FORMS = {
    "names on one line": f"N: {N} E: {E} S: {S} W: {W}",
    "suits and names on one line": " ".join(
        f"{seat}: {marked(hand, 'SHDC')}" for seat, hand in zip("NESW", HANDS, strict=True)
    ),
    "commas": f'"{N}", "{E}", "{S}", "{W}"',
    "dashes between hands": f"{N} - {E} - {S} - {W}",
    "bars": " | ".join(map(marked, HANDS)),
    "bars and colons": " | ".join(marked(hand, ["S:", "H:", "D:", "C:"]) for hand in HANDS),
    "suits under letters": "\n\n".join(
        f"{seat}:\n{marked(hand, 'SHDC')}" for seat, hand in zip("WNES", [W, N, E, S], strict=True)
    ),
    "a numbered line": f"Board 7: W:{W} {N} {E} {S}  # a hard one",
    "a string on four lines": f"E:{E}\n{S}\n{W}\n{N}",
    "no West": f"N:{N} {E} {S}",
    "no East row": f"West {W}\nNorth {N}\nSouth {S}",
    "a dash for a row": f"{N}\n-\n{S}\n{W}",
    "a forum's quote": f"> **South:** {S}\n> **West:** {W}\n> **North:** {N}\n> **East:** {E}",
    "bullets": f"- N: {N}\n- E: {E}\n- S: {S}\n- W: {W}",
    "players' names": f"Ann: {N}\nBen: {E}\nCas: {S}\nDee: {W}",
    "dashes after letters": "\n".join(
        f"{seat} - {marked(hand, 'SHDC')}" for seat, hand in zip("NESW", HANDS, strict=True)
    ),
    "a question mark for a row": f"{N}\n{E}\n{S}\n?",
    "asides": f"North (Ann) - {N}\nEast holds {E}\nSouth's hand: {S}\nWest = {W}",
    "seats from 0": f"Seat 1: {E}\nSeat 0: {N}\nSeat 2: {S}\nSeat 3: {W}",
    "players from 1": f"Player 1: {N}\nPlayer 2: {E}\nPlayer 3: {S}\nPlayer 4: {W}",
    "a numbered list": f"1. {N}\n2. {E}\n3. {S}\n4. {W}",
    "a row a seat in a spreadsheet": "Seat,Spades,Hearts,Diamonds,Clubs\n"
    + "\n".join(f"{s},{h.replace('.', ',')}" for s, h in zip("NESW", HANDS, strict=True)),
    "suits apart, from S": "\n".join(
        f"{s}: {h.replace('.', ' ')}" for s, h in zip("SWNE", [S, W, N, E], strict=True)
    ),
    "blocks under names": "\n\n".join(
        f"{seat}\n" + marked(hand, "SHDC", "\n")
        for seat, hand in zip("WNES", [W, N, E, S], strict=True)
    ),
    "blocks beside names": "\n".join(
        f"{seat:7}" + marked(hand, gap="\n       ")
        for seat, hand in zip(["South", "West", "North", "East"], [S, W, N, E], strict=True)
    ),
    "blocks without names": "\n\n".join(marked(hand, gap="\n") for hand in HANDS),
    "columns under names": "West\tNorth\tEast\tSouth\n"
    + "\n".join(
        map("\t".join, zip(*(marked(h, gap="\n").split("\n") for h in [W, N, E, S]), strict=True))
    ),
    "a compass": compass(),
    "a compass without its first indent": compass().strip(),
    "a compass without any spacing": "\n".join(
        " ".join(line.split()) for line in compass().splitlines()
    ),
    "a compass round a rose": compass(centre=("  N", "W   E", "  S", "")),
    "a compass of letters round a box": compass(
        centre=("+--N--+", "W     E", "|  S  |", "+-----+"), marks="SHDC"
    ),
    "a compass without South": "\n".join(compass().splitlines()[:8]),
    "a compass of dotted hands": f"          {N}\n{W}    {E}\n          {S}",
    "a post": f"From our club, 24.12.2025\n\n{compass()}\n\nIf West leads the ♣2, who gets the ♠Q?",
    "a terminal's colours": compass().replace("♥", "\x1b[31m♥\x1b[0m"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_deal_as_text_and_twice_in_a_file(form, read):
    assert hands_in(FORMS[form]) == list(map(hl.Cards, HANDS))
    record = parse_deal(FORMS[form])
    for gap in ("\n\n", "\n\nBoard 2\n"):
        assert [each[1] for each in read(FORMS[form] + gap + FORMS[form])] == [record, record]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n\r\nDeal 2:\r\n"])
@pytest.mark.parametrize("form", sorted({case["form"] for case in TYPED if "hands" in case}))
def test_deals_of_one_form_follow_each_other_in_a_file(form, gap, read):
    same = [case for case in TYPED if case["form"] == form] * 2
    game = same[0].get("game", "hearts")
    found = read(gap.join(case["text"] for case in same), game)
    states = [hl.State.from_record(record | {"game": game}) for _, record in found]
    assert [state.to_record()["hands"] for state in states] == [case["hands"] for case in same]


def test_a_void_may_be_a_missing_line_of_a_compass():
    text = """
                ♠ K 7
                ♥ 9
                ♦ K
        ♠ Q 4           ♠ 5
        ♥ K 8           ♥ 10 7 5
                ♠ A 2
                ♥ J
                ♣ 3
    """
    assert hands_in(text) == list(map(hl.Cards, ENDING))
    one_sided = text.replace("♠ 5", "").replace("7 5", "7 5\n" + " " * 24 + "♦ 5")
    assert hands_in(one_sided)[1] == hl.Cards(".T75.5.")


def test_names_win_over_places():
    text = "    South\n    ♠ A\nEast     West\n♠ K      ♠ Q\n    North\n    ♠ J"
    assert parse_deal(text)["hands"] == ["J...", "K...", "A...", "Q..."]


def test_s_is_south_among_seats_and_spades_among_suits():
    assert parse_deal("N: S A H 2\nE: S K H 3\nS: H 4 5\nW: S Q H 6")["hands"][2] == ".45.."
    assert parse_deal("S: A; H: 2\nS: K; H: 3\nS: Q; H: 4")["hands"] == ["A.2..", "K.3..", "Q.4.."]


def test_three_points_of_the_compass_with_full_hands_are_three_players():
    state = hl.State.random("black-maria", seed=1, dealer=1)
    north, east, west = state.to_record()["hands"]
    text = f"Dealer: East\nWest: {west}\nNorth: {north}\nEast: {east}"
    assert hl.State.parse(text, "black-maria") == state


@pytest.mark.parametrize(
    ("notes", "keys"),
    [
        ("West to lead.", {"leader": 3}),
        ("Board 3, dealer East. Leader: W", {"dealer": 1, "leader": 3}),
        ("S is on lead; hearts are not broken", {"leader": 2, "broken": False}),
        ("Hearts broken: no", {"broken": False}),
        ("Black Maria", {"game": "black-maria"}),
        ("Game: Pink Lady\nOptions: slam=none, queen=5", {"game": "pink-lady"}),
        ("Plays: 4♠ K♠", {"plays": "4S KS"}),
        ("Widow: 2C, TD", {"widow": "2C TD"}),
        ("Hearts\nContract: 4♠", {}),
        ("What if West leads a spade?", {}),
    ],
)
def test_notes_above_or_below_a_deal_are_read(notes, keys):
    if "Options" in notes:
        keys = keys | {"options": {"slam": "none", "queen": 5}}
    for deal in ("\n".join(ENDING), " ".join(ENDING), compass(*ENDING)):
        assert parse_deal(f"{notes}\n{deal}") == {"hands": ENDING} | keys
        if keys or "\n" in deal:
            assert parse_deal(f"{deal}\n\n{notes}") == {"hands": ENDING} | keys


def test_notes_count_seats_as_the_rows_do():
    text = "Player 1: A...\nPlayer 2: K...\nPlayer 3: Q...\nPlayer 3 to lead"
    assert hl.State.parse(text).turn == 2
    assert hl.State.parse(text, leader=2).turn == 2
    with pytest.raises(hl.InvalidDeal, match="both in the text and as an argument"):
        hl.State.parse(text, leader=1)


def test_each_note_of_a_file_goes_to_its_own_deal(read):
    rows = "\n".join(ENDING)
    above = f"Dealer: E\n{rows}\n\nDealer: S\n{rows}\n\n{rows}\n\nDealer: W\n{rows}"
    assert [record.get("dealer") for _, record in read(above)] == [1, 2, None, 3]
    below = f"{rows}\nEast leads\n\n{rows}\n\nSouth leads\n\n{rows}\n\nWest to lead.\n{rows}"
    assert [record.get("leader") for _, record in read(below)] == [1, 2, 3, None]


def test_a_game_that_a_file_names_holds_until_another_is_named(read):
    deal = " ".join(ENDING)
    found = read(f"Omnibus\n\n{deal}\n{deal}\n\nGame: spot\n{deal}\n{deal}")
    assert [record["game"] for _, record in found] == ["omnibus", "omnibus", "spot", "spot"]


def test_hearts_ends_a_game_that_was_named_and_options_hold_until_others(read):
    rows = "\n".join(ENDING)
    titles = ["Omnibus", "Options: queen=5", "Options: queen=7", "", "Hearts"]
    found = [record for _, record in read("\n\n".join(f"{title}\n{rows}" for title in titles))]
    assert [record.get("game") for record in found] == ["omnibus"] * 4 + [None]
    assert [record.get("options", {}).get("queen") for record in found] == [None, 5, 7, 7, None]


def test_a_game_that_is_named_under_the_hands_is_theirs(read):
    rows = "\n".join(ENDING)
    found = read(f"{rows}\nGame: omnibus\n\n{rows}\nGame: spot")
    assert [record["game"] for _, record in found] == ["omnibus", "spot"]


def test_short_endings_of_a_line_each_are_not_the_rows_of_one_deal(read):
    found = read("AS 2H / KS 3H / QS 4H\n2S AH / 3S KH / 4S QH\n5S 2C\t6S 3C\t7S 4C")
    assert [record["hands"][0] for _, record in found] == ["A.2..", "2.A..", "5...2"]


def test_a_numbered_heading_parts_deals_whose_hands_are_spaced(read):
    blocks = "\n\n".join(marked(hand, gap="\n") for hand in ENDING[:3])
    assert [len(record["hands"]) for _, record in read(f"{blocks}\n\nBoard 2\n{blocks}")] == [3, 3]


def test_the_user_is_told_what_was_passed_over():
    [entry] = read_deals(io.BytesIO(b"Our club\nAnn: A...\nBen: K...\nCy: Q..."))
    names, prose = entry.notes
    assert "clockwise from seat 0" in names
    assert prose.endswith("passed over: 'Our club'")


def test_in_a_pipe_a_note_after_a_one_line_deal_is_not_given_to_the_next(read):
    deal = " ".join(ENDING)
    first, fault, second = read(f"{deal}\nWest to lead\n{deal}", piped=True)
    assert first[1] == second[1] == {"hands": ENDING}
    assert fault.startswith("2: in a pipe")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("North: A...\nEast: K...\nSouth: Q...", "West's hand is missing"),
        (f"North: {N}\nSouth: {S}", "no hand for East and West"),
        (f"North: {N}\nSeat 1: {E}\nSouth: {S}", "both by number and by the compass"),
        (f"North: {N}\nEast: {E}\nSouth: {S}\nWset: {W}", "whose cards"),
        (f"{N}\nEast: {E}\nSouth: {S}\nWest: {W}", "whose cards"),
        (f"North: {N}\nEast: nothing much\nSouth: {S}\nWest: {W}", "East's hand"),
        ("2\nAS\nKS\nQS", "cannot read '2' as a hand"),
        ("WestNorth,East\nA...,K...,Q...", "cannot match these seats"),
        ("A...\nK...\nqeen\nJ...", "cannot read 'qeen' as a hand"),
        ("A.2..\nK.3..\nQ.4..\nJ.5.", r"cannot read 'J\.5\.'"),
        ("N: 2 - - 3\nE: 3 - - 4\nS 4 - - 5\nS 5 - - 6", "South is named twice"),
        ("♠A\n♥A\n♠K\n♥K\n♠Q\n♥Q", "more than one deal"),
        ("    A...\nK...\n        Q...\n    J...", "more than one deal"),
        ("In the order ♣ ♦ ♥ ♠\nN: 2...\nE: 3...\nS: 4...\nW: 5...", "list the suits"),
        ("A... K... Q...\nSeat 0 to lead\nSeat 1 to lead", "two different values"),
        ("Ann: 3♦\nEd: 5♥\nChas: J♦\nJo: 9", "cannot read 'Jo: 9' as a hand"),
        ("62 - -\nA 9 - -\n8 - J -\n3 8 - -", "as a hand"),
        ("6S\n7S\n6H\n5", "cannot read '5' as a hand"),
        ("Seat 0 A...\nSeat 1 K...\nSeat 2 Q...\nSaet 3 J - - -", "Saet"),
        (f"South\n86/96/65/T3zWest\n{W}\nNorth\n{N}\nEast\n{E}", "whose cards"),
        ("South  Wset  North\n♠A    ♠K    ♠Q\n♥A    ♥K    ♥Q\n♦A    ♦K    ♦Q", "one deal"),
        (f"In the order South, West, North, East\n{S}\n{W}\n{N}\n{E}", "cannot match these seats"),
        ("Seat 2,Sea 0,Seat 1\nA...,K...,Q...", "cannot match these seats"),
        ("Dealer: Esat\nA... K... Q... J...", "no seat 'Esat'"),
        ('{"hands": {"0": "AS", "1": "KS", "2": "QS", "x3": "JS"}}', "'x3' is not a seat"),
        ("Seat 0,Seat 1,Seat 2,Seta 3\nA...,K...,Q...,J...", "'Seta 3' holds a hand"),
        ("A... K... Q...\nWest to lead", "no seat 'West'"),
        (compass().replace("♦ 65", "♦ 6x"), "small card"),
        (compass().replace("♦ 65", "♦ 6Z"), "'Z' is not a rank"),
        (f"North {N}\nEast {E}\nSouth {S}\nWest {W}\nAnn: 2S 3S 5S 6S", "whose cards"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        parse_deal(text)


def test_a_bad_deal_among_diagrams_is_named_and_the_others_are_read(read):
    rows = f"North: {N}\nEast: {E}\nSouth: {S}\nWest: {W}"
    text = "\n\n".join([rows, rows.replace("Q73", "Q7?"), textwrap.indent(compass(), "  "), rows])
    first, fault, *rest = read(text)
    assert fault.startswith("6: East's hand: '?'")
    assert [first, *rest] == [(line, {"hands": HANDS}) for line in (1, 11, 24)]


@pytest.mark.parametrize("wrapped", ["Points so far: 13 for\nSeat 1.", "Legal: AS\n2H 3H"])
def test_prose_that_a_terminal_wrapped_under_our_diagram_is_no_hand(wrapped, read):
    rows = "Seat 0  ♠ A\nSeat 1  ♠ K\nSeat 2  ♠ Q"
    found = read(f"Hearts, 3 players\n\n{rows}\n\nSeat 0 to lead.\n{wrapped}\n\n" * 2)
    assert [record["hands"] for _, record in found] == [["A...", "K...", "Q..."]] * 2


def test_under_souths_letter_a_second_s_is_a_void(read):
    hands = {"N": "A.2..", "E": "K.3..", "W": "Q.4..", "S": ".56.."}
    text = "\n".join(f"{seat}\n" + marked(hand, "SHDC", "\n") for seat, hand in hands.items())
    assert read(text) == [(1, {"hands": [hands[seat] for seat in "NESW"]})]
