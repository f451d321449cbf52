"""The board, from a click in Chromium to the values on the cards, against `solve_moves`."""

from operator import sub
from statistics import median, quantiles

import pytest

import heartless as hl
from browser import chromium
from deal_sets import DEALS
from served import Served
from timing import timed

pytestmark = pytest.mark.long

# The seconds from a click until a frame has shown the new table, its first badges, and its values.
CLICK = """(selector) => new Promise((resolve) => {
  const [seats, times] = [document.getElementById("seats"), []];
  const before = seats.querySelector(selector);
  const stages = [
    () => !before.isConnected,
    () => seats.querySelector(".badge"),
    () => !seats.querySelector(".badge.bounds"),
  ];
  const look = () => {
    while (stages.length && stages[0]()) {
      const isLast = stages.shift() && !stages.length;
      // A message that is posted as a frame begins is the first thing to run once it is painted.
      const { port1, port2 } = new MessageChannel();
      requestAnimationFrame(() => port1.postMessage(0));
      port2.onmessage = () => {
        times.push((performance.now() - start) / 1000);
        if (isLast) resolve(times);
      };
    }
  };
  new MutationObserver(look).observe(seats, { childList: true, subtree: true });
  const start = performance.now();
  before.click();
})"""


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("home")) as served:
        yield served


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile"), offline=False, as_users_have_it=True) as tab:
        yield tab


def clicks():
    """The opening lead of each deal, and the card that ends its first trick for another's lead.

    The seat to play is then a new one, so its table is as empty as that of `solve_moves`.
    """
    bot = hl.Bot(seed=0, level="easy")
    for record in DEALS[:50]:
        state = hl.State.from_record({"hands": record["hands"]})
        for played in range(4):
            before, card = state.copy(), bot.choose(state.view())
            state.push(card)
            if played in (0, 3) and state.turn != before.turn:
                yield before, card, state.copy()


def open_until_valued(tab, board, state):
    """The board goes on to work on who can shoot the moon, as it would before a person's click."""
    tab.open(board.address_of(state))
    tab.page.wait_for_selector("#best-line button", timeout=60_000)
    tab.page.wait_for_timeout(300)


def spread(seconds):
    high = quantiles(seconds, n=20)[-1]
    return f"median {median(seconds) * 1e3:.0f} ms, 95% within {high * 1e3:.0f} ms"


def test_a_click(board, tab, once, report):
    def measure():
        for before, card, after in clicks():
            open_until_valued(tab, board, before)
            times = tab.page.evaluate(CLICK, f"button[data-card='{card}']")
            shown = dict(tab.each("[data-value]", "[e.dataset.card, parseInt(e.dataset.value)]"))
            tab.click("[data-mode=setup]")
            assert board.comes_to_rest()
            solved, seconds = timed(hl.solve_moves, after)
            assert shown == {str(each): found.value for each, found in solved.items()}
            yield *times, seconds

    drawn, bounded, valued, alone = zip(*once(lambda: list(measure())), strict=True)
    report(f"a click is drawn ({len(drawn)} clicks)", spread(drawn))
    report("the first bounds are drawn", spread(bounded))
    report("the same, after the click is drawn", spread(list(map(sub, bounded, drawn))))
    report("all the values are drawn", spread(valued))
    report("solve_moves alone", spread(alone))
    report("all the values, over solve_moves", f"{sum(valued) / sum(alone):.2f}x in sum")
    ratios = [ours / theirs for ours, theirs in zip(valued, alone, strict=True)]
    report("the same, click by click", f"median {median(ratios):.2f}x")


def test_a_step_along_the_line(board, once, report):
    def measure():
        for record in DEALS[:50]:
            state = hl.State.from_record(record)
            first = board.post("solve", record)
            for card in first["line"][:8]:
                state.push(card)
                cold = hl.solve_moves(state, record["side"]).values()
                warm = board.post("solve", state.to_record() | {"side": record["side"]})
                assert warm["value"] == first["value"]
                yield warm["nodes"], sum(each.nodes for each in cold)

    warm, cold = map(sum, zip(*once(lambda: list(measure())), strict=True))
    report(
        "nodes for the first eight steps of the best line", f"{warm / cold:.0%} of a new table's"
    )
