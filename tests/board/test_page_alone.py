"""What is particular to the page that stands alone. test_page.py has what it shares."""

import json
import shutil
import time
from functools import partial

import psutil
import pytest

import heartless as hl
from browser import chromium, firefox
from faces import in_dist
from hard_deal import HARD_DEAL
from played import match_on_its_second_deal
from sites import InOneFile

PLAYABLE = "#seats button.card"

REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("no", "SecurityError"); },
})"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With no other file beside it."""
    page = tmp_path_factory.mktemp("page") / "my hearts.html"
    return InOneFile(shutil.copyfile(in_dist("heartless.html"), page))


@pytest.fixture
def tab(site, tmp_path):
    with chromium(tmp_path / "profile", permissions=["clipboard-read", "clipboard-write"]) as tab:
        yield tab


def begin(tab, site):
    tab.open(f"{site.address}#mode=play")
    tab.page.select_option("#level", "normal")
    tab.click("#begin")
    tab.page.check("#quick")


def pass_three(tab):
    tab.page.wait_for_selector("#hint:enabled")
    for place in range(3):
        tab.page.locator(PLAYABLE).nth(place).dispatch_event("click")
    tab.click("#pass")
    tab.page.wait_for_selector("#undo:enabled")


def test_it_is_small_and_asks_for_nothing_but_itself(tab, site):
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.open(site.address_of(hl.State.random(seed=7)))
    tab.page.wait_for_selector("#finding[data-state=done]")
    assert {url for url in asked if not url.startswith(("blob:", "data:"))} == {site.address}
    assert tab.errors == []
    assert in_dist("heartless.html").stat().st_size <= 8_000_000


@pytest.mark.filterwarnings("ignore")  # Mozilla's driver uses what Python has deprecated.
def test_a_whole_deal_is_played_and_reviewed_in_firefox(site, tmp_path):
    with firefox(tmp_path) as browser:
        find = partial(browser.find_element, "css selector")
        browser.navigate(f"{site.address}#mode=play")
        for control in ("#level [value=normal]", "#begin", "[data-screen=match] #quick"):
            find(control).click()
        for _ in range(3):  # The middle of a card's box is the part of it that shows.
            find(f"{PLAYABLE}[aria-pressed=false]").click()
        find("#pass").click()
        for trick in range(1, 14):
            browser.find_element("xpath", f"//*[@id='stage'][contains(., 'Trick {trick}')]")
            find("#hint:enabled")
            find(PLAYABLE).click()
        find("#next-deal")
        totals = browser.find_elements("css selector", "#sheet .sum td + td")
        assert sum(int(each.text) for each in totals) in (26, 78)
        find("#replies .review").click()
        find("#plot .column")
        assert find("#trouble").text == ""


def test_a_match_goes_out_as_the_usual_file_and_comes_back_with_its_labels(tab, site):
    records = [each | {"event": "Friday"} for each in match_on_its_second_deal().to_records()]
    site.open_match(tab, records)
    tab.page.wait_for_selector("#hint:enabled")
    exported = site.records_of_match(tab)
    assert hl.Match.from_records(exported).totals == hl.Match.from_records(records).totals
    assert [each["event"] for each in exported] == ["Friday"] * 2
    tab.open(site.address)  # With no address, it goes on with that match.
    tab.page.wait_for_selector("#stage:has-text('Deal 2')")

    site.open_match(tab, records[1:])
    tab.page.wait_for_selector("#import-fault:has-text('not the next deal')")
    assert len(tab.each("#matches button:text('Export')")) == 1


def test_what_this_version_keeps_in_the_browser_is_read_and_a_later_one_is_refused(tab, site):
    standing = {"title": "Hearts", "seat": 2, "level": "easy", "totals": [0] * 4, "is_over": False}
    kept = {"version": 1, "time": 5, "standing": standing, "records": hl.Match(seed=1).to_records()}
    texts = {"a": json.dumps(kept), "b": json.dumps(kept | {"version": 2}), "c": "{"}
    tab.open(site.address)
    for name, text in texts.items():
        tab.page.evaluate(
            "(item) => localStorage.setItem(...item)", [f"heartless/match/{name}", text]
        )
    tab.open(f"{site.address}#mode=play")
    tab.page.wait_for_selector("#matches :text('from a newer page')")
    assert "is damaged" in tab.text("#matches")
    tab.click("#matches >> text=Go on")
    tab.page.wait_for_selector("#hint:enabled")


def test_refused_storage_is_told_before_a_match_and_the_match_can_still_be_exported(tab, site):
    tab.page.add_init_script(REFUSE_STORAGE)
    tab.open(f"{site.address}#mode=play")
    tab.page.wait_for_selector("#no-storage:has-text('refuses storage')")
    begin(tab, site)
    pass_three(tab)
    assert ("Export" in tab.text("#unsaved"), tab.text("#saved-as")) == (True, "")
    assert len(hl.Match.from_records(site.records_of_match(tab)).view(2).passed) == 3
    with tab.page.expect_event("dialog") as asked:
        tab.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_storage_that_fills_up_is_told_at_that_move_and_saves_again_once_there_is_room(tab, site):
    begin(tab, site)
    tab.page.wait_for_selector("#hint:enabled")
    tab.page.evaluate(FILL_STORAGE)
    pass_three(tab)
    assert "storage is full" in tab.text("#unsaved")
    tab.page.evaluate("localStorage.removeItem(0)")
    tab.page.locator(PLAYABLE).last.click()
    tab.page.wait_for_selector("#saved-as:has-text('this browser')")
    assert tab.text("#unsaved") == ""


def test_two_windows_cannot_play_over_each_other(tab, site):
    begin(tab, site)
    pass_three(tab)
    other = tab.page.context.new_page()
    other.goto(tab.page.url)
    other.locator(PLAYABLE).last.click()
    other.wait_for_selector("#stage:has-text('Trick 2')")
    tab.page.locator(PLAYABLE).last.click()
    tab.page.wait_for_selector("#refusal:has-text('another window')")
    assert "Trick 2" in tab.text("#stage")


def test_a_link_opens_the_position_in_another_browser(tab, site, tmp_path):
    tab.open(f"{site.address}#mode=setup")
    tab.page.fill("#paste", "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead")
    tab.click("#read")
    tab.click(f"{PLAYABLE}[data-card=QS]")
    tab.page.wait_for_url("**at=QS*")
    tab.click("#link")
    tab.page.wait_for_selector("#link-note:has-text('Copied')")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    friend = tab.page.context.browser.new_page(offline=True)
    friend.goto(link)
    friend.wait_for_selector(".trick [data-card=QS]")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[Deal "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8.."]', "`heartless board`"),
        ('{\n"hands": [', "Not valid JSON"),
        ('{"hands": ["A...", "K...", "Q..."], "leader": 0, "leader": 1}', "given twice"),
    ],
)
def test_what_it_cannot_read_is_refused(tab, site, text, words):
    tab.open(f"{site.address}#mode=setup")
    tab.page.fill("#paste", text)
    tab.click("#read")
    tab.page.locator("#paste-fault", has_text=words).wait_for()


def is_busy():
    """Whether the browser is using a good part of a core."""

    def seconds():
        return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))

    before = seconds()
    time.sleep(0.25)
    return seconds() - before > 0.04


@pytest.mark.parametrize("can_pause", [True, False])
def test_a_search_stops_when_the_page_moves_on(tab, site, can_pause):
    """Where it can pause to listen its worker is kept, and elsewhere that is replaced."""
    if not can_pause:
        tab.page.add_init_script("delete WebAssembly.Suspending")
    elif not tab.page.evaluate("'Suspending' in WebAssembly"):
        pytest.skip("needs Chromium 137")
    workers = []
    tab.page.on("worker", lambda worker: workers.append(worker))
    tab.open(site.address_of(HARD_DEAL))
    for _ in range(6 if can_pause else 1):
        tab.page.wait_for_selector(".badge.bounds")
        tab.page.locator(PLAYABLE).last.click()
    tab.page.wait_for_selector(".badge.bounds")
    assert is_busy()
    tab.click("[data-mode=setup]")
    assert not all(is_busy() for _ in range(10 if can_pause else 40))
    tab.page.fill("#paste", "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead")
    tab.click("#read")
    tab.page.wait_for_selector("#finding[data-state=done]")
    assert (len(workers) == 2) == can_pause
