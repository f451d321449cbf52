"""What the tests of the board's page do in a tab, and read from it."""

import json

import heartless as hl

PLAYABLE = "#seats button.card"


def paste(tab, text):
    tab.click("[data-mode=setup]")
    tab.page.fill("#paste", text if isinstance(text, str) else json.dumps(text))
    tab.click("#read")


def wait_for(tab, selector, text):
    tab.page.locator(selector, has_text=text).first.wait_for()


def settle(tab):
    tab.page.wait_for_selector("[data-screen=analyse] #finding[data-state=done]")


def badges(tab):
    settle(tab)
    return dict(
        tab.each(PLAYABLE, "[e.dataset.card, +e.querySelector('.badge > :last-child').innerText]")
    )


def exact(state, side=None):
    return {str(card): found.value for card, found in hl.solve_moves(state, side).items()}


def play(tab, *cards):
    for card in cards:
        tab.click(f"{PLAYABLE}[data-card='{card}']")


def cards(tab, selector):
    return tab.each(f"{selector} [data-card]", "e.dataset.card")


def saved(tab, form):
    return tab.downloaded(f"[data-format={form}]")


def my_turn(tab):
    tab.page.wait_for_selector("#hint:enabled, #next-deal")
    return not tab.each("#next-deal")
