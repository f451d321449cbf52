"""The coach in a real browser: reasons, retries, the tutor, a real game, and progress."""

import json
from urllib.parse import unquote

import pytest

import heartless as hl
from clicks import PLAYABLE, badges, cards, exact, my_turn, paste, play, settle, wait_for
from played import BLUNDER, played

SEATS = ["North", "East", "South", "West"]
SIZES = [(1280, 800), (390, 740)]


def fits(tab):
    return tab.each("html", "e.scrollWidth - e.clientWidth") == [0]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_real_game_is_followed_from_pass_to_review_by_clicks(tab, size):
    deal = hl.State.from_record(played("hearts", 7, passing="left"))
    view = deal.view("S")
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.click("[data-mode=follow]")
    for card in hl.Cards(view.to_record()["hand"]):
        tab.click(f"#own-pack [value='{card}']")
    tab.click("#begin-following")
    wait_for(tab, "#follow-advice caption", "to the left")
    for card in view.passed:
        play(tab, card)
    for card in view.received:
        tab.click(f"#seen-pack [value='{card}']")
    tab.click(f"#follow-replies >> text={SEATS[deal.tricks[0].leader]}")

    advised = 0
    for leader, trick, _ in deal.tricks:
        for place, card in enumerate(trick):
            if (leader + place) % 4 != 2:
                tab.click(f"#seen-pack [value='{card}']")
                continue
            wait_for(tab, "#follow-prompt", "that you")
            assert tab.each(".seat:not(.nearest) [data-card]") == []
            if len(tab.each(PLAYABLE)) > 1 and advised < 2:
                tab.page.wait_for_selector(f"{PLAYABLE} .badge.best")
                assert fits(tab)
                tab.page.reload()
                advised += 1
            play(tab, card)
    wait_for(tab, "#follow-prompt", f"{deal.scores[2]} for South")

    tab.click("#review-followed")
    first = hl.analysis.review(view, time_limit=0).mistakes[0]
    wait_for(tab, "#reasons", first.reasons[0].text[1:12])
    assert tab.text("#stage") == (f"Trick {first.trick}" if first.trick else "The passing")
    assert fits(tab)


def test_a_followed_deal_takes_totals_and_the_next_keeps_the_games_pass(tab):
    tab.click("[data-mode=follow]")
    tab.page.select_option("#game", "black-maria")
    wait_for(tab, "#hand-prompt", "0 of 17")
    for card in hl.State.random("black-maria", 1).hands[0]:
        tab.click(f"#own-pack [value='{card}']")
    tab.page.fill("#followed-totals", "10, 2o 30")
    tab.click("#begin-following")
    wait_for(tab, "#hand-fault", "2o")
    tab.page.fill("#followed-totals", "10, 20 30")
    tab.click("#begin-following")
    wait_for(tab, "#follow-prompt", "pass")
    assert '"totals":[10,20,30]' in unquote(tab.page.url)
    tab.click("#follow-another")
    assert tab.each("#followed-pass, #followed-totals", "e.value") == ["3 right", ""]


def test_a_pasted_hand_is_followed_and_a_click_can_be_taken_back(tab):
    paste(tab, {"game": "polignac", "seat": 1, "hand": "KQ.J9.A7.T8", "bids": ""})
    wait_for(tab, "#follow-prompt", "What does North bid?")
    tab.click("#follow-replies >> text=capot")
    tab.click("#seen-pack [value='7S']")
    wait_for(tab, "#follow-prompt", "that you play")
    assert len(cards(tab, ".hand")) == 8
    tab.click("#take-back")
    tab.click("#seen-pack [value='8S']")
    play(tab, "KS")
    tab.click("#seen-pack [value='7H']")
    wait_for(tab, "#follow-prompt", "West plays")
    assert tab.page.is_disabled("#seen-pack [value='7H']")
    tab.click("#seen-pack [value='9S']")
    wait_for(tab, "#remarks", "The capot has failed")


def test_a_mistake_is_explained_tried_again_and_saved_as_a_page(tab, tmp_path):
    paste(tab, BLUNDER | {"side": [3], "meta": {"notes": "</script>$&>[]<"}})
    settle(tab)
    tab.click("[data-mode=review]")
    tab.page.wait_for_selector("#moves .blunder[aria-current]")
    assert (tab.text("#moves .blunder"), tab.text("#tabs button")) == ("K♠??", "West 50%")
    assert tab.each("#choices td:nth-child(2)") == ["0.0", "13.0"]
    assert len(set(ids := tab.each("[id]", "e.id"))) == len(ids)
    tab.click("#reasons summary")
    wait_for(tab, "#reasons .report", "13 for West")

    (page := tmp_path / "review.html").write_text(tab.downloaded("#save-review"), "utf-8")
    tab.open(page)
    assert tab.text("#notes") == "</script>$&>[]<"
    tab.click("#retry-mistakes")
    assert set(cards(tab, "#seats")) == {"5S", "QS", "6S", "KS", "4S", "5C"}
    play(tab, "KS")
    wait_for(tab, "#second-try", "That was the mistake")
    play(tab, "4S")
    wait_for(tab, "#second-try", "Yes")
    tab.click("#retry-next")
    tab.click("#moves button >> nth=4")
    assert tab.text("#headline") == "West leads 5♣"
    tab.page.go_back()


def test_the_forecast_stands_beside_the_value_with_and_without_the_moon(tab):
    taken = ["", "QS AH KH QH JH TH 9H 8H 7H 6H 5H", "", ""]
    hands = ["2.2..2", "A.4..A", "3.3..3", "4..32."]
    state = hl.State.from_record({"hands": hands, "leader": 2, "taken": taken})
    paste(tab, state.to_record())
    assert badges(tab) == exact(state)
    expected = hl.analysis.forecast(state).cards
    shown = dict(tab.each(PLAYABLE, "[e.dataset.card, e.title.split('forecast ')[1]]"))
    assert shown == {str(card): f"{scores[2]:.1f}" for card, scores in expected.items()}
    tab.page.check("#no-moon")
    assert badges(tab) == exact(state.with_rules(slam="none")) != exact(state)
    tab.page.uncheck("#no-moon")
    tab.page.check("#selfish")
    wait_for(tab, "#finding", "Each for itself")
    assert badges(tab) == {str(c): s[2] for c, s in hl.solve_selfish_moves(state).items()}


def test_a_match_from_a_position_has_a_tutor_and_ends_with_its_report(tab, site):
    paste(tab, BLUNDER | {"options": {"length": 1}, "plays": "5S QS 6S"})
    settle(tab)
    tab.click("#play-from-here")
    tab.page.check("#tutor")
    play(tab, "KS")
    wait_for(tab, "#warned-why", "Always takes Q")
    tab.click("#think-again")
    play(tab, "KS")
    tab.click("#go-ahead")
    wait_for(tab, "#prompt", "Your lead")
    tab.click("#look-back")
    assert set(cards(tab, ".trick")) == {"5S", "QS", "6S", "KS"}
    tab.page.check("#quick")
    tab.page.uncheck("#tutor")
    tab.page.check("#auto")
    play(tab, "5C")  # The last card plays itself.
    wait_for(tab, "#progress", "position, tutor")
    assert site.records_of_match(tab)[0]["meta"]["aids"] == ["position", "tutor"]


def test_a_bot_finishes_the_hand_among_named_opponents(tab, site):
    match = hl.Match(hl.Rules("polignac", players=5, capot_bids=False), 1)
    site.open_match(tab, [match.to_records()[0] | {"meta": {"level": "easy"}}])
    assert my_turn(tab)
    assert tab.each(".who b") == ["Seat 0", "Wren", "Finch", "Lark", "Heron"]
    tab.click("#finish")
    wait_for(tab, "#prompt", "Deal 1 is over")
    if site.stands_alone:  # The server's folder has the other tests' matches too.
        tab.click("#other-match")
        tab.click("#show-progress")
        wait_for(tab, "#progress", "finish")


def test_suits_alternate_in_colour(tab):
    hands = ["2.2.2.2", "43..3.3", ".43.4.4", "5.65.5."]
    paste(tab, json.dumps({"hands": hands, "leader": 0}))
    settle(tab)
    suits = ["".join(card[1] for card in cards(tab, f".seat:nth-child({n})")) for n in (1, 2, 3, 4)]
    assert suits == ["SHCD", "SSDC", "HHCD", "HHSD"]
