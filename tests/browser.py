"""The system's Chromium, driven by Playwright: real clicks and keys."""

import os
import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def chromium(profile, offline=True, **options):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("needs Chromium")
    if "asan" in os.environ.get("LD_PRELOAD", ""):
        pytest.skip("Chromium hangs under AddressSanitizer")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=program, offline=offline, **options) as context:
            yield Tab(context.new_page())


class Tab:
    def __init__(self, page):
        self.page = page
        self.errors = []  # Exceptions, dialogs, and whatever the page asked for and was refused.
        for event in ("pageerror", "console", "dialog", "requestfailed"):
            page.on(event, lambda fault: self.errors.append(fault))

    def open(self, page, width=1200):
        """`page` is a file's path, or an address."""
        self.errors.clear()
        self.page.set_viewport_size({"width": width, "height": 800})
        self.page.goto(page if isinstance(page, str) else page.as_uri())

    def each(self, selector, value="e.textContent"):
        """The `value` of each element `e` that matches."""
        return self.page.locator(selector).evaluate_all(f"all => all.map(e => {value})")

    def text(self, selector):
        (only,) = self.each(selector)
        return only.replace("\ufe0e", "")

    def click(self, selector):
        self.page.click(selector)

    def press(self, key, shift=False):
        self.page.keyboard.press(f"Shift+{key}" if shift else key)
