"""The engine as WebAssembly, against the native one; and the page that stands alone."""

import time
from statistics import median

import psutil
import pytest

import heartless as hl
from browser import chromium
from deal_sets import DEALS
from faces import InPython, in_dist, in_node
from hard_deal import HARD_DEAL
from sites import InOneFile
from timing import timed

pytestmark = pytest.mark.long

# The time from the start of the page until a frame has shown a card.
FIRST_CARD = """window.shown = new Promise((resolve) => {
  const look = () => {
    if (document.querySelector("#seats [data-card]")) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
})"""


def solves():
    return [("solve", {"record": record, "each_card": False}) for record in DEALS]


def choices():
    requests, bot = [], hl.Bot(seed=0, level="easy")
    for index in range(10):
        state = hl.State.random(seed=2031, index=index, passing=True)
        while not state.is_over:
            requests.append(("choose", {"record": state.view().to_record(), "level": "strong"}))
            state.push(bot.choose(state.view()))
    return requests


@pytest.mark.parametrize(
    ("work", "requests", "most"), [("solver", solves, 1.5), ("bot", choices, 2)]
)
def test_against_the_native_engine(require, work, requests, most):
    """They take turns at each request. The pipe to Node, and its warming up, count against it."""
    native, seconds = InPython(), [0, 0]
    with in_node() as node:
        node.call("about")
        for name, parameters in requests():
            (own, own_time), (other, other_time) = (
                timed(lambda: face.call(name, **parameters))  # noqa: B023
                for face in (native, node)
            )
            key = "value" if name == "solve" else "moves"
            assert own[key] == other[key] is not None
            seconds = [seconds[0] + own_time, seconds[1] + other_time]
    ratio = seconds[1] / seconds[0]
    measured = f"{ratio:.2f} times {seconds[0]:.1f} s"
    require(f"the {work} in Node, against native", measured, f"at most {most}", ratio <= most)


def test_size_and_time_to_a_table(require, tmp_path):
    page, times = in_dist("heartless.html"), []
    for run in range(5):
        with chromium(tmp_path / str(run)) as tab:  # A new profile has no compiled code.
            tab.page.add_init_script(FIRST_CARD)
            tab.open(InOneFile(page).address_of(hl.State.random(seed=7)))
            times.append(tab.page.evaluate("window.shown") / 1000)
    size, seconds = page.stat().st_size / 1e6, median(times)
    require("heartless.html", f"{size:.1f} MB", "at most 8", size <= 8)
    require("from opening it to a table", f"{seconds:.2f} s", "at most 1", seconds <= 1)


def test_memory_in_a_long_search(require, tmp_path):
    def of_the_page():
        browser = psutil.Process().children(recursive=True)
        pages = [each for each in browser if "--type=renderer" in " ".join(each.cmdline())]
        return sum(each.memory_full_info().uss for each in pages) / 2**20

    with chromium(tmp_path) as tab:
        empty, most = of_the_page(), 0
        for state in (hl.State.random(seed=7), HARD_DEAL):
            tab.open(InOneFile(in_dist("heartless.html")).address_of(state))
            while not tab.each("#finding[data-state=done]"):
                most = max(most, of_the_page() - empty)
                time.sleep(0.2)
    require("the page's memory, at most", f"{most:.0f} MB", "at most 256", most <= 256)
