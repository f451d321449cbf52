"""The board in a real browser: from its server, and as one file with the network off."""

import json
import re
from urllib.parse import parse_qs

import pytest

import heartless as hl
from clicks import PLAYABLE, badges, cards, exact, my_turn, paste, play, saved, settle, wait_for
from faces import InPython
from hard_deal import HARD_DEAL
from played import BLUNDER, played
from served import Served

ENDING = "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead"
HOSTILE = "</script><img src=x onerror=alert(1)>"
LEAST_TARGET = 24  # In pixels, as WCAG 2.2 asks.


def test_a_random_deal_under_house_rules_shows_the_values_of_solve_moves(tab, site):
    tab.page.select_option("#game", "slobberhannes")
    wait_for(tab, "#game-summary", "first and last")
    tab.page.select_option("#players", "5")
    wait_for(tab, "#seats", "Seat 4")
    tab.click("#house-rules")
    assert tab.each("#option-joker, #option-sun, #option-capot_bids") == []
    tab.page.fill("#option-left_out", "2C")
    tab.press("Enter")
    wait_for(tab, "#option-left_out-fault", "not in this game's pack")
    tab.page.select_option("#option-all_three", label="deducts 4")
    wait_for(tab, "#house-rules", "Taking all three")
    tab.click("#deal")
    settle(tab)
    state = hl.State.parse(saved(tab, "json"))
    assert state.rules == hl.Rules("slobberhannes", players=5, all_three="deduct")
    for _ in range(6):
        assert badges(tab) == exact(state)
        state.push(card := state.legal_moves()[0])
        play(tab, card)
    assert hl.State.parse(saved(tab, "json" if site.stands_alone else "pbn")) == state
    assert saved(tab, "svg").startswith("<svg")


def test_a_full_deal_is_analysed_for_any_side_and_its_best_line_can_be_followed(tab):
    state = hl.State.random("hearts", seed=7)
    paste(tab, " ".join(state.to_record()["hands"]))
    play(tab, "2C")
    state.push("2C")
    assert badges(tab) == exact(state)
    assert tab.each("#feats tr + tr", "e.innerText.split(/\\s+(?:\\d+\\.\\d\\s+)?/).join(' ')") == [
        *("North 26 5 no yes", "East 23 no no", "South 26 8 no yes", "West 19 no no")
    ]
    tab.page.select_option("#side", "3")
    assert badges(tab) == exact(state, "W")
    tab.click("#best-line button >> nth=-1")
    wait_for(tab, "#finding", "The deal is over")
    assert tab.each(".points")[3] == "19 points"


def test_lines_are_a_tree_that_lives_in_the_address(tab):
    state = hl.State.parse(ENDING)
    paste(tab, ENDING)
    play(tab, "QS", "KS")
    tab.click("#previous")
    play(tab, "7S", "5S")
    for card in ("QS", "7S", "5S"):
        state.push(card)
    assert badges(tab) == exact(state)
    tab.page.reload()
    assert badges(tab) == exact(state)
    assert [text.replace("\ufe0e", "") for text in tab.each("#tree .branch button")] == ["7♠", "5♠"]
    tab.page.go_back()
    wait_for(tab, "#tree [aria-current]", "7♠")
    tab.click("#prune")
    tab.click("#next")
    wait_for(tab, "#tree [aria-current]", "K♠")
    assert tab.each("#tree .branch") == []


def test_a_step_back_into_the_bidding_loses_no_line_and_a_copy_keeps_the_bid(tab):
    state = hl.State.random("polignac", seed=3, bidding=True)
    state.push("no-bid")
    paste(tab, state.to_record())
    tab.click("#offers >> text=capot")
    state.push("capot")
    state.push(card := state.legal_moves()[0])
    play(tab, card)
    for key, finding in [
        ("ArrowLeft", "can hold"),
        ("ArrowLeft", "to bid"),
        ("ArrowRight", "can hold"),
    ]:
        settle(tab)
        tab.press(key)
        wait_for(tab, "#finding", finding)
    tab.press("ArrowRight")
    assert badges(tab) == exact(state)
    tab.click("[data-mode=setup]")
    tab.click("#edit-deal")
    tab.page.wait_for_selector("#use-draft:enabled")
    tab.click("[data-mode=analyse]")
    assert badges(tab) == exact(state)
    assert "bids" not in json.loads(saved(tab, "json"))


def test_a_rule_that_was_still_being_typed_counts_and_a_late_answer_does_not(tab):
    tab.click("#house-rules")
    tab.page.evaluate(
        """() => {
          const field = document.getElementById("option-target");
          Object.assign(field, { value: "50" }).dispatchEvent(new Event("change"));
          document.getElementById("deal").click();
        }"""
    )
    wait_for(tab, "#title", "target=50")
    tab.page.evaluate("[3, 0].forEach((tab) => window.modes.children[tab].click())")
    tab.page.wait_for_timeout(500)
    assert tab.text("#title") == "Set up a deal"


def test_cards_are_placed_by_clicking_and_a_short_hand_is_marked(tab):
    for seat, hand in enumerate(["AS 2H", "KS 3H", "QS 4H", "JS"]):
        tab.click(f".seat:nth-child({seat + 1}) .who button")
        for card in hand.split():
            tab.click(f"#pack [value='{card}']")
    assert tab.each(".seat:nth-child(4) .amiss") == tab.each(".amiss") == ["1 card, not 2"]
    tab.click("#pack [value='5H']")
    tab.page.reload()
    tab.page.wait_for_selector("#leader[aria-invalid=true]")
    tab.page.select_option("#leader", "0")
    tab.click("#use-draft")
    assert badges(tab) == exact(hl.State.parse("N:A.2.. K.3.. Q.4.. J.5..", leader="N"))


def test_the_engine_deals_the_rest_around_the_cards_that_are_placed(tab):
    tab.page.select_option("#game", "widow")
    tab.page.wait_for_selector("#receiver [value=widow]", state="attached")
    tab.click("#pack [value='QS']")
    tab.click("#deal-rest")
    tab.page.wait_for_selector("#pack button:not(.placed)", state="detached")
    tab.click("#use-draft")
    settle(tab)
    state = hl.State.parse(saved(tab, "json"))
    assert "QS" in state.hands[0]
    assert [*map(len, state.hands), len(state.widow)] == [12, 12, 12, 12, 4]


def test_every_option_that_fits_the_game_has_a_field(tab):
    settings = InPython().call("rules")["settings"]
    fields = dict(tab.each("#options :is(input, select), #players", "[e.id, e.value]"))
    assert {name.removeprefix("option-"): value for name, value in fields.items()} == {
        name: setting["value"] for name, setting in settings.items() if setting["fits"]
    }


def test_options_of_numbers_and_of_cards_are_typed_in_and_dealt_by(tab):
    tab.page.select_option("#players", "3")
    tab.page.wait_for_selector("#felt.for-3")
    tab.click("#house-rules")
    options = {"slam_value": 50, "sun": True, "sun_value": 39, "left_out": "2S"}
    for name, value in (options | {"unpassable": "q♠, ks"}).items():
        if value is True:
            tab.page.select_option(f"#option-{name}", "true")
        else:
            tab.page.fill(f"#option-{name}", str(value))
            tab.press("Enter")
        tab.page.wait_for_selector(f".changed #option-{name}")
    tab.click("#deal")
    tab.page.wait_for_selector("[data-screen=analyse] .badge")
    rules = hl.Rules(players=3, unpassable="QS KS", **options)
    assert hl.State.parse(saved(tab, "json")).rules == rules


def test_the_maker_of_a_moon_claims_and_chooses_who_pays(tab, site):
    moon = hl.State.parse("N:...AKQJT98765432 ..AKQJT98765432. AKQJT98765432... .AKQJT98765432..")
    match = hl.Match(hl.Rules(passing="none", slam_choice="maker", length=1), 1, deals=[moon])
    site.open_match(tab, [match.to_records()[0] | {"side": [0]}])
    tab.click("#claim")
    tab.click("#replies >> text=Add it to theirs")
    wait_for(tab, "#prompt", "The match is won by you")
    assert tab.each("#sheet .sum td + td", "+e.textContent") == [0, 26, 26, 26]
    tab.click("#other-match")
    tab.click("#matches >> text=See >> nth=0")
    wait_for(tab, "#replies", "Review the last deal")


def test_a_search_that_ran_out_of_time_can_be_taken_further(tab):
    state = hl.State.random("hearts", seed=7)
    tab.page.evaluate(  # The first search gets no time, by either transport.
        """() => {
          const [{ fetch }, { postMessage }] = [window, Worker.prototype];
          window.fetch = (url, rest) => fetch(url.replace("time_limit=30", "time_limit=0"), rest);
          Worker.prototype.postMessage = function (message) {
            if (message.request?.time_limit === 30) message.request.time_limit = 0;
            postMessage.call(this, message);
          };
        }"""
    )
    paste(tab, state.to_record())
    tab.click("#offers >> text=search on")
    wait_for(tab, "#best-line", "Best line")
    assert badges(tab) == exact(state)
    assert "search on" not in tab.text("#offers")


def test_what_is_wrong_with_a_pasted_deal_is_shown_where_it_is_wrong(tab, site):
    paste(tab, "North: K7.9.K.\nEast: 5.T7Z..\nSouth: A2.J..3\nWest: Q4.K8..")
    if site.stands_alone:
        wait_for(tab, "#paste-fault", "Line 2: '5.T7Z..' is not")
    else:
        wait_for(tab, "#paste-fault", "'Z' is not a rank")
        assert (tab.text("#excerpt"), tab.text("mark")) == ("East: 5.T7Z..", "5.T7Z..")
    paste(tab, ENDING.replace("5.T75", "K.T75"))
    wait_for(tab, "#paste-fault", "in both North's hand and East's")
    assert tab.each(".card:has(.amiss)", "e.dataset.card") == ["KS", "KS"]
    paste(tab, BLUNDER | {"plays": "5S 3D"})
    wait_for(tab, "#plays-fault", "move 2")
    tab.page.fill("#plays", "5S QS")
    tab.click("#use-draft")
    assert badges(tab) == exact(hl.State.from_record(BLUNDER | {"plays": "5S QS"}))


def test_a_damaged_address_says_so_and_leaves_a_board_that_works(tab, site):
    for damaged in ("deal=%7B%22ha", "mode=play&match=gone", "draft=5", "deal={}&lines=)("):
        tab.open(f"{site.address}#{damaged}")
        wait_for(tab, "#trouble", "This address cannot be shown")
        paste(tab, ENDING)
        settle(tab)


def test_a_file_lists_its_deals_and_markup_in_it_stays_text(tab, tmp_path):
    meta = {"names": [HOSTILE, "É", "", "<b>"], "notes": HOSTILE}
    path = tmp_path / "<b>deals.jsonl"
    path.write_text(f"{json.dumps(BLUNDER)}\n{json.dumps(BLUNDER | {'meta': meta})}", "utf-16")
    tab.page.set_input_files("#file", path)
    tab.page.select_option("#deals", label="2. <b>deals.jsonl:2")
    for mode in ("analyse", "review"):
        wait_for(tab, "#notes", "onerror")
        tab.click(f"[data-mode={mode}]")
        tab.page.wait_for_selector("#plot .column" if mode == "review" else ".badge")
        assert (tab.text("#notes"), tab.each(".name")) == (HOSTILE, [HOSTILE, "É", "<b>"])
        assert tab.each("img") == []
    paste(tab, HOSTILE)
    wait_for(tab, "#paste-fault", re.compile("cannot read|is not a card", re.IGNORECASE))


def test_as_one_seat_the_cards_show_the_bots_estimates(tab):
    paste(tab, ENDING)
    settle(tab)
    tab.page.select_option("#viewer", "3")
    settle(tab)
    view = hl.State.parse(ENDING).view()
    assert hl.Cards(cards(tab, "#seats")) == view.hand
    shown = dict(tab.each(PLAYABLE, "[e.dataset.card, e.querySelector('.badge').innerText]"))
    for advice in hl.Bot(seed=0, samples=2000).advise(view):
        expected, queen = shown[str(advice.cards)].split()[-2:]
        assert float(expected) == pytest.approx(advice.expected, abs=0.06)
        assert int(queen[:-1]) == pytest.approx(advice.chances["queen"] * 100, abs=0.6)
    assert len(tab.each("#beliefs td > span")) == 3 * len(view.unseen)
    play(tab, "QS")
    wait_for(tab, "#let-bot", "North")
    tab.click("#let-bot")
    wait_for(tab, "#let-bot", "East")


def test_a_review_finds_the_blunder_and_branches_into_analysis_there(tab):
    paste(tab, BLUNDER | {"side": [3]})
    settle(tab)
    tab.click("[data-mode=review]")
    wait_for(tab, ".cost.known", "A blunder")
    tab.page.reload()
    wait_for(tab, ".cost.known", "A blunder: it cost 13.0")
    assert len(tab.each("#plot .loss")) == 2
    assert "none" not in tab.each("#plot .line", "getComputedStyle(e).display")
    tab.click("#branch")
    assert badges(tab) == {"KS": 13, "4S": 0}
    play(tab, "4S")
    wait_for(tab, "#tree .branch", "4♠")
    assert len(tab.each("#tree button")) == 13


def begin(tab, site, game, players, width=1200):
    tab.open(f"{site.address}#mode=play", width)
    tab.page.select_option("#game", game)
    summaries = {each["game"]: each["summary"] for each in InPython().call("games")}
    wait_for(tab, "#game-summary", re.compile("\ufe0e?".join(map(re.escape, summaries[game]))))
    tab.page.select_option("#players", str(players))
    tab.page.wait_for_selector(f"#felt.for-{players}")
    tab.page.select_option("#level", "easy")
    tab.click("#begin")
    tab.page.check("#quick")


def test_a_deal_of_hearts_is_played_by_keyboard_through_a_reload_and_then_reviewed(tab, site):
    begin(tab, site, "hearts", 4)
    assert my_turn(tab)
    tab.page.focus("#felt")
    for _ in range(3):
        tab.press("ArrowDown")
        tab.press("Enter")
    tab.press("Enter")
    for trick in range(1, 14):
        wait_for(tab, "#stage", f"Trick {trick}")
        assert my_turn(tab)
        if trick == 5:
            before = cards(tab, "#seats")
            tab.page.reload()
            assert my_turn(tab)
            assert cards(tab, "#seats") == before
            tab.page.check("#quick")
            tab.page.focus("#felt")
            tab.press("ArrowDown")
        assert len(cards(tab, ".hand")) == 14 - trick
        tab.press("Enter")
    assert not my_turn(tab)
    scores = site.records_of_match(tab)[0]["scores"]
    assert tab.each("#sheet tr:nth-of-type(2) td + td", "+e.textContent") == scores
    tab.click("#replies .review")
    tab.click("#moves button >> nth=0")
    wait_for(tab, "#headline", "passes")
    assert len(cards(tab, ".hand")) == 52
    assert "&history=" in tab.page.url
    tab.page.go_back()
    wait_for(tab, "#stage", "Deal 2")


def test_a_deal_of_polignac_for_five_is_played_by_touch_with_a_bid_hints_and_undo(tab, site):
    begin(tab, site, "polignac", 5, width=360)
    tab.page.tap("#replies >> text=no bid")
    wait_for(tab, "#stage", "Trick 1")
    assert my_turn(tab)
    tab.page.tap("#undo")
    tab.page.tap("#replies >> text=no bid")
    for trick in range(1, 7):
        wait_for(tab, "#stage", f"Trick {trick}")
        assert my_turn(tab)
        tab.page.tap("#hint")
        tab.page.tap(f"{PLAYABLE}:has(.best)")
    assert not my_turn(tab)
    assert sum(tab.each("#sheet .sum td + td", "+e.textContent")) >= 5
    tab.page.tap("#next-deal")
    wait_for(tab, "#stage", "Deal 2")


@pytest.mark.parametrize(
    ("game", "followed"),
    [("spot", "A♥ K♥ Q♥ J♥"), ("omnibus", "Q♠ J♦"), ("polignac", "J♠ J♥ J♦ J♣")],
)
def test_a_hint_follows_the_cards_that_count_in_the_game(tab, site, game, followed):
    begun = InPython().call("begin-match", game=game, seed=1, level="easy")
    site.open_match(tab, begun["records"], 360)
    assert my_turn(tab)
    tab.page.tap("#hint")
    tab.page.wait_for_selector("#hints th")
    headings = " ".join(tab.each("#hints th", "e.textContent")).replace("\ufe0e", "")
    assert f"Behind Expected Takes {followed}" in headings
    assert ("Q♠" in headings) == (game == "omnibus")
    assert ("to the left" in tab.text("#hints > caption")) == (game != "polignac")
    assert tab.each("html", "e.scrollWidth - e.clientWidth") == [0]


@pytest.mark.parametrize(("game", "players"), [("black-maria", 3), ("joker", 4), ("widow", 7)])
def test_on_a_phone_every_card_shows_and_the_page_does_not_scroll_sideways(
    tab, site, game, players
):
    state = hl.State.from_record(played(game, players=players) | {"plays": ""})
    tab.open(site.address_of(state), 360)
    tab.page.wait_for_selector(".badge")
    for seat, hand in enumerate(state.hands, 1):
        assert hl.Cards(cards(tab, f".seat:nth-child({seat})")) == hand
    assert min(tab.each(PLAYABLE, "e.offsetWidth")) >= LEAST_TARGET
    assert tab.each("html", "e.scrollWidth - e.clientWidth") == [0]


@pytest.mark.parametrize(("game", "players"), [("black-maria", 3), ("hearts", 4), ("widow", 7)])
def test_on_a_phone_either_way_up_the_players_hand_is_on_the_screen_and_easy_to_tap(
    tab, site, game, players
):
    rules = {"game": game, "options": {"players": players}}
    site.open_match(tab, InPython().call("begin-match", **rules, seed=1, level="easy")["records"])
    assert my_turn(tab)
    for width, height in [(360, 740), (390, 844), (844, 390), (667, 375)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        needed = f"{PLAYABLE}, #prompt, #replies button"
        assert max(tab.each(needed, "e.getBoundingClientRect().bottom")) <= height
        assert min(tab.each(PLAYABLE, "e.offsetWidth")) >= LEAST_TARGET
        assert tab.each("html", "e.scrollWidth - e.clientWidth") == [0]


def test_after_60_quick_clicks_and_a_closed_tab_no_search_is_left(browser, site, tmp_path):
    if site.stands_alone:
        pytest.skip("test_page_alone.py has its own")
    with Served(tmp_path) as board:
        page = browser.page.context.new_page()
        page.goto(board.address_of(HARD_DEAL))
        page.wait_for_selector(".badge.bounds")
        # Ten cards forward and ten back, each as soon as the table has been drawn. That is more
        # searches than the board lets wait.
        page.evaluate(
            """async (playable) => {
              for (let click = 0; click < 60; click++) {
                const cards = document.querySelectorAll(playable);
                (click % 20 < 10 ? cards[click % 7 % cards.length] : window.previous).click();
                while (cards[0].isConnected) await new Promise((done) => setTimeout(done, 2));
              }
            }""",
            PLAYABLE,
        )
        page.wait_for_selector(".badge.bounds")
        assert board.is_busy()
        page.close()
        assert board.comes_to_rest()
        assert board.process.memory_info().rss < 1 << 30
        assert board.complaints == ""


def test_conditions_shape_a_random_deal_and_a_simulation(tab):
    tab.click("#conditions")
    tab.page.fill("#given-2", "Qx*.*.*.*")
    wait_for(tab, "#given-fault", "cannot stand beside an x")
    tab.page.fill("#given-2", "Q.*.*.*")
    wait_for(tab, "#probability", "One deal in 162 meets these")

    tab.click("#simulation")
    tab.page.fill("#simulated-choices", "pass QS\nkeep QS\n")
    tab.page.select_option("#simulated-deals", "1000")
    tab.click("#simulate")
    wait_for(tab, "#simulated", "1,000 deals")
    assert "'keep QS' is worse than 'pass QS'" in tab.text("#simulated")

    tab.page.select_option("#simulated-level", "strong")
    tab.click("#simulate")
    tab.click("#stop-simulating")
    tab.page.fill("#simulated-choices", "pass AS")
    tab.click("#simulate")
    wait_for(tab, "#simulation-fault", "not sure to be dealt")

    tab.page.fill("#cards-each", "2")
    tab.page.fill("#simulated-choices", "play QS")
    tab.page.fill("#simulated-seed", "5")
    tab.page.select_option("#simulated-level", "easy")
    tab.click("#simulate")
    wait_for(tab, "#simulated", "an ending of 2 cards each")
    assert "seed 5" in tab.text("#simulated")
    tab.click("#deal")
    settle(tab)
    assert tab.page.locator("#seats [data-card]").count() == 8
    assert tab.page.locator("#seats [data-card=QS]").count() == 1


@pytest.mark.parametrize("size", [(1280, 800), (390, 740)], ids=str)
def test_a_puzzle_is_set_shared_failed_and_solved_by_clicks(tab, size):
    tab.click("[data-mode=puzzle]")
    wait_for(tab, "#task", "hold the score")
    tab.page.select_option("#goal", "duck")
    tab.page.select_option("#puzzle-size", "3")
    tab.click("#new-puzzle")
    wait_for(tab, "#task", "duck Q♠")
    link = tab.page.url
    tab.open("about:blank")
    tab.open(link)
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.page.wait_for_selector(PLAYABLE)
    record = json.loads(parse_qs(link.partition("#")[2])["deal"][0])
    puzzle = hl.analysis.check_puzzle(hl.State.from_record(record), "duck")

    def is_right(cards):
        return puzzle.answer(cards).status != "failed"

    wrong = next(card for card in puzzle.state.legal_moves() if not is_right([card]))
    tab.page.locator(f"{PLAYABLE}[data-card='{wrong}']").click(position={"x": 8, "y": 12})
    wait_for(tab, "#attempt", "does not duck Q♠")
    tab.click("#retry")
    cards = []
    while (attempt := puzzle.answer(cards)).status == "open":
        cards.append(next(c for c in attempt.state.legal_moves() if is_right([*cards, c])))
        tab.page.locator(f"{PLAYABLE}[data-card='{cards[-1]}']").click(position={"x": 8, "y": 12})
    wait_for(tab, "#attempt", "Solved")
    tab.click("[data-mode=setup]")
    tab.click("[data-mode=puzzle]")
    tab.page.wait_for_selector("[data-screen=puzzle] #attempt[data-status=solved]")
    assert tab.page.input_value("#puzzle-size") == "3"
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= size[0]

    tab.click("#solution")
    wait_for(tab, "#attempt", "The key")
    tab.click("#analyse-puzzle")
    settle(tab)
    tab.click("[data-mode=puzzle]")
    tab.page.select_option("#goal", "moon")
    tab.click("#own-puzzle")
    wait_for(tab, "#puzzle-fault", "no card reaches that goal")
