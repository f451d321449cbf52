import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from heartless.formats import read_deals, write_deals
from samples import shared_file

HANDS = ["K5.KJ75.Q932.K85", "Q73.AQ8.874.J942", "98642.9643.65.T3", "AJT.T2.AKJT.AQ76"]
N, E, S, W = HANDS
DEAL = f'[Deal "W:{W} {N} {E} {S}"]'
OTHER = '[Deal "N:A... K... Q... J..."]'


def written(deals):
    file = io.BytesIO()
    write_deals(deals, file, "pbn")
    return file.getvalue().decode()


@pytest.mark.parametrize(
    "content",
    [
        f'% PBN 2.1\n%{OTHER}\n[Dealer "E"]\n{DEAL}',
        f'{{ An old deal:\n\n{OTHER}\n}}\n[Dealer "E"] ; {OTHER}\n{DEAL} {{{OTHER}}}',
        f'; a comment\n{DEAL}[dealer"e"][Unknown "{{ ; \\" ]"]',
        f'{DEAL}\n[Dealer "E"]\n[Dealer "W"]',
        f'[Dealer\n"E"\n]\n{DEAL}',
        f'[Scoring "?"]\n\n{DEAL}\n\n[Dealer "E"]\n\n',
        f'[Dealer “E”]\n{DEAL}\n[ScoreTable "Name\\20;Score"]\n"a {{ [b" 3\n"c" -\n',
        f'[Generator "x"]\n[Scoring "IMP"]\n\n[Dealer "E"]\n[Deal "W:{W} {N} - {S}"]',
        f'Our club\n\n[Event "?"]\n[Dealer "E"]\n{DEAL}\n',
    ],
)
def test_each_import_form_gives_the_deal(content, read):
    for piped in (False, True):
        assert [each[1] for each in read(content, piped=piped)] == [{"hands": HANDS, "dealer": 1}]


def test_values_are_inherited(read):
    games = [
        f'[Event "A \\"big\\" one"]\n[Site "##Here"]\n[North "Ann"]\n{DEAL}',
        f'[Event "#"]\n[Date "#"]\n{DEAL}',
        f'[Event "?"]\n[Site "There"]\n{DEAL}',
    ]
    assert [record["meta"] for _, record in read("\n\n".join(games))] == [
        {"event": 'A "big" one', "site": "Here", "names": ["Ann", "", "", ""]},
        {"event": 'A "big" one', "site": "Here"},
        {"site": "There"},
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n \t\n\n"])
def test_a_tag_stays_with_its_own_game(gap, read):
    found = read(gap.join(f'[Dealer "{seat}"]\n{DEAL}' for seat in "ESW"))
    assert [record["dealer"] for _, record in found] == [1, 2, 3]
    found = read(f'{DEAL}\n\n[Dealer "S"]\n{DEAL}')
    assert [record.get("dealer") for _, record in found] == [None, 2]


def test_bridges_auction_and_play_are_left_out_with_a_word():
    content = f'{DEAL}\n[Auction "N"]\n1C Pass =1=\n[Play "W"]\nC2 C3 C5 C6\n*\n\n{DEAL}'
    bridge, plain = read_deals(io.BytesIO(content.encode()))
    assert bridge.record() == plain.record() == {"hands": HANDS}
    assert "auction and play" in bridge.notes[0]
    assert not plain.notes


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ('[Deal "?"]', "6: this game has no deal"),
        (f'[Dael "N:{N} {E} {S} {W}"]', "5: this game has no deal"),
        (f'[Deal "N:{N} - - {W}"]', "6: only one hand"),
        (f'[Deal "N:{N} {E} {S} {W}]', "on line 6"),
        (f"{DEAL}\n[HeartsPlays 2C]", "on line 7"),
        (f"N:{N} {E} {S} {W}", "on line 6"),
        (f'{DEAL}\n[HeartsGmae "spot"]', "did you mean 'game'"),
    ],
)
def test_a_bad_game_is_named_and_the_others_are_read(game, cause, read):
    first, fault, last = read(f'% PBN\n[Board "1"]\n{DEAL}\n\n[Board "2"]\n{game}\n\n{DEAL}')
    assert first[1]["hands"] == last[1]["hands"] == HANDS
    assert cause in fault


@pytest.mark.parametrize("later", ["", "\n{ another }", "\n{ another\nline }"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_comment_that_is_never_closed_is_reported_and_costs_no_board(gap, later, read):
    first, fault, second = read(f'[Board "1"]\n{DEAL}\n{{ oops{gap}[Board "2"]\n{DEAL}{later}')
    assert first[1]["hands"] == second[1]["hands"] == HANDS
    assert fault.startswith("3: the comment")


def test_a_board_that_is_commented_out_is_not_read(read):
    assert read(f'[Board "1"]\n{DEAL}\n\n{{\n[Board "2"]\n{OTHER}\n}}\n') == [
        (2, {"hands": HANDS, "meta": {"board": "1"}})
    ]


@pytest.mark.parametrize(
    "fault",
    [
        '[Event "no end]',
        "[Result 9]",
        "[Vulnerable",
        '[ScoreTable "Rank;Names;Score"]\n1 "A.J.T. - K.Q.J." 55.123456789 1.2.3.4.5.6.7.8.9.0',
        '[ScoreTable "Rank;Names"]\n1 "no end\n2 A.K.Q.J',
    ],
)
def test_a_fault_in_what_the_deal_does_not_need_does_not_cost_the_deal(fault, read):
    for game in (f"{DEAL}\n{fault}", f"{fault}\n{DEAL}"):
        assert [record for _, record in read(f"% PBN 2.1\n{game}\n")] == [{"hands": HANDS}]


def test_hands_outside_a_tag_are_reported_beside_the_games_own_deal(read):
    (_, record), fault = read(f"% PBN\n{DEAL}\nN:A... K... Q... J...")
    assert (record, fault[:14]) == ({"hands": HANDS}, "3: cannot read")


def test_after_two_hashes_each_new_value_holds_for_the_later_games(read):
    """The standard's own example, in section 4.8: the date changes in the middle of a file."""
    dates = ['[Date "##2001.01.01"]', "", '[Date "2001.01.02"]', "", '[Date "#"]']
    found = read("\n\n".join(f'[Board "1"]\n{DEAL}\n{date}' for date in dates))
    assert [record["meta"]["date"][-1] for _, record in found] == list("11222")


def test_the_play_tag_names_the_leader_of_an_ending_only(read):
    (_, ending), (_, deal) = read(f'{OTHER}\n[Play "w"]\n*\n\n{DEAL}\n[Play "W"]\n*')
    assert (ending["leader"], deal.get("leader")) == (3, None)


@pytest.mark.parametrize("name", ["bridgebots-sample", "endplay-example1", "endplay-sample"])
def test_other_peoples_files_give_the_deals_in_their_tags(name):
    path = shared_file(f"records/pbn/{name}.pbn")
    expected = []
    for first, text in re.findall(r'^\[Deal "(.):(.*)"\]', path.read_text("latin-1"), re.M):
        by_seat = dict(zip(("NESW" * 2)["NESW".index(first) :], text.split(), strict=False))
        expected.append(tuple(hl.Cards(by_seat[seat]) for seat in "NESW"))
    assert expected
    assert [hl.State.from_record(entry.record()).hands for entry in read_deals(path)] == expected


def test_what_we_write_is_in_the_export_format():
    meta = {"event": "Club", "names": ["Ann", "Ben", "Cas", 'D"]'], "notes": "#;{" * 300}
    lines = written({"hands": HANDS, "dealer": 2, "game": "spot", "meta": meta}).split("\r\n")
    tags = dict(re.fullmatch(r'\[(\w+) "(.*)"\]', line).groups() for line in lines[2:-2])
    assert " ".join(list(tags)[:15]) == (
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer "
        "Contract Result"
    )
    assert list(tags)[15:] == sorted(list(tags)[15:])
    assert (tags["Event"], tags["North"], tags["Deal"]) == ("Club", "Ann", f"S:{S} {W} {N} {E}")
    assert max(map(len, lines)) + len("\r\n") <= 255


@pytest.mark.filterwarnings("ignore")
@given(data=st.data(), meta=strategies.json_values)
def test_endplay_opens_four_seats_without_the_joker(data, meta):
    pbn = pytest.importorskip("endplay.parsers.pbn")
    game = data.draw(st.sampled_from(sorted(set(model.GAMES) - {"joker"})))
    state = hl.State.random(hl.Rules(game, players=4), data.draw(st.integers(0, 99)), dealer=1)
    dealt = state.hands
    state.push(state.legal_moves()[0])
    boards = pbn.loads(written([state.to_record() | {"meta": meta}] * 2))
    assert len(boards) == 2
    for board in boards:
        assert tuple(hl.Cards(hand.to_pbn()) for _, hand in board.deal) == dealt
