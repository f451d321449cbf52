"""The page of `review --html`, in a real browser."""

import json
import re

import pytest

import heartless as hl
import model
from browser import chromium
from played import BLUNDER, played

HOSTILE = "</script><!--<img src=x onerror=alert(1)>$data"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as tab:
        yield tab


@pytest.fixture
def tab(browser):
    yield browser
    assert browser.errors == []


@pytest.fixture
def page(run, tmp_path):
    def page(*records, status=0):
        path, lines = tmp_path / "review.html", "\n".join(map(json.dumps, records))
        flags = ("--time-limit", 0.05, "--samples", 30, "--memory-mb", 8)
        assert run("review", "-", "--html", path, *flags, stdin=lines).status == status
        return path

    return page


def cards(tab, selector):
    return tab.each(f"{selector} [data-card]", "e.dataset.card")


def test_the_page_names_no_other_file_and_a_record_adds_no_markup(page):
    plain = page(BLUNDER).read_text(encoding="utf-8")
    assert not re.search(r"src=|href=|url\(|@import|https?:", plain)
    named = page(BLUNDER | {"meta": {"names": [HOSTILE] * 4, "notes": HOSTILE}})
    assert named.read_text(encoding="utf-8").count("<") == plain.count("<")


def test_names_and_notes_are_shown_as_they_were_written(page, tab):
    tab.open(page(BLUNDER | {"meta": {"names": [HOSTILE[:38], "É", "", "<b>"], "notes": HOSTILE}}))
    assert tab.text("#notes") == HOSTILE
    assert tab.each(".name") == [HOSTILE[:38], "É", "<b>"]


def test_buttons_and_keys_step_by_card_and_by_trick(page, tab):
    tab.open(page(BLUNDER))
    assert tab.each("nav :disabled", "e.id") == ["previous-trick", "previous"]
    for act, headline in [
        (lambda: tab.click("#next"), "East plays Q♠"),
        (lambda: tab.press("ArrowRight"), "South plays 6♠"),
        (lambda: tab.click("#next-trick"), "West leads 5♣"),
        (lambda: tab.press("ArrowRight", shift=True), "West leads 4♠"),
        (lambda: tab.click("#previous"), "South plays 4♣"),
        (lambda: tab.press("ArrowLeft"), "East plays 3♣"),
        (lambda: tab.click("#previous-trick"), "West leads 5♣"),
        (lambda: tab.press("ArrowLeft", shift=True), "North leads 5♠"),
        (lambda: tab.press("End"), "The deal is over"),
        (lambda: tab.press("ArrowRight"), "The deal is over"),
        (lambda: tab.press("Home"), "North leads 5♠"),
    ]:
        act()
        assert tab.text("#headline").startswith(headline)


def test_a_mistake_is_found_explained_and_plotted(page, tab):
    tab.open(page(BLUNDER | {"side": [3]}))
    tab.press("m")
    assert tab.text("#headline") == "West plays K♠"
    assert cards(tab, ".slot") == ["5S", "QS", "6S", "KS"]
    assert tab.each(".hand .better", "e.dataset.card") == ["4S"]
    assert tab.text(".cost.known p") == "A blunder: it cost 13.0 ± 0.0 points. 4♠ was better."
    assert tab.text(".cost.open p") == "It cost 13 points. 4♠ was better."
    assert len(tab.each("#plot .loss")) == 2
    tab.click("#plot rect:last-of-type")
    assert cards(tab, ".hand") == ["QS"]


def test_the_other_hands_can_be_hidden(page, tab):
    tab.open(page(BLUNDER | {"side": [3]}))
    tab.click("#blind")
    assert cards(tab, ".hand") == ["KS", "4S", "5C"]


def test_the_good_deals_of_a_file_share_a_page(page, tab):
    unfinished, unplayed = BLUNDER | {"plays": "2D"}, BLUNDER | {"plays": ""}
    tab.open(page(BLUNDER, {"hands": []}, unfinished, unplayed, status=2))
    assert [label.split(":")[-1] for label in tab.each("#deals option")] == ["1", "3", "4"]
    for number, headline in [(1, "North leads 2♦"), (2, "There is nothing to review")]:
        tab.each("#deals", f"(e.value = {number}, e.dispatchEvent(new Event('change')))")
        assert tab.text("#headline").startswith(headline)


@pytest.mark.parametrize(
    ("game", "players"), [("black-maria", 3), ("joker", 4), ("polignac", 5), ("widow", 7)]
)
def test_every_card_is_drawn_and_can_be_read_on_a_phone(page, tab, game, players):
    record = played(game, players=players, passing="2 left", bidding=game == "polignac")
    tab.open(page(record | {"meta": {"names": ["W" * 99] * players, "notes": "W" * 999}}), 360)
    for seat, hand in enumerate(record["hands"], 1):
        assert set(cards(tab, f".seat:nth-child({seat}) .hand")) == model.cards_of(hand)
    assert min(tab.each(".seat .card", "e.offsetWidth")) >= 14
    for _ in range(3):
        assert tab.each("html", "e.scrollWidth - e.clientWidth") == [0]
        tab.press("ArrowRight", shift=True)
    tab.press("End")
    assert "NaN" not in tab.each("#plot", "e.innerHTML")[0]


def test_a_review_draws_itself_in_a_notebook(tab, tmp_path):
    review = hl.analysis.review(hl.State.from_record(BLUNDER), samples=30)
    (cell := tmp_path / "cell.html").write_text(
        f"<meta charset=utf-8>{review._repr_html_()}", "utf-8"
    )
    tab.open(cell)
    frame = tab.page.frame_locator("iframe")
    frame.locator("#next").click()
    assert frame.locator("#headline").inner_text().startswith("East plays Q♠")


def test_a_review_in_a_frame_with_no_size_draws_its_plot_once_it_has_one(tab, tmp_path):
    review = hl.analysis.review(hl.State.from_record(BLUNDER), samples=30)
    hidden = f"<meta charset=utf-8><div id=cell hidden>{review._repr_html_()}</div>"
    (cell := tmp_path / "cell.html").write_text(hidden, "utf-8")
    tab.open(cell)
    tab.page.evaluate("document.getElementById('cell').hidden = false")
    tab.page.frame_locator("iframe").locator("#plot .column").first.wait_for()


def test_a_fault_in_a_page_is_noticed(browser, tmp_path):
    (path := tmp_path / "faulty.html").write_text("<script>missing()</script>")
    browser.open(path)
    assert browser.errors
