"""The system's Chromium and Firefox: real clicks and keys."""

import os
import shutil
import socket
from contextlib import contextmanager

import pytest

WHOLE = ("chromium", "chromium-browser")
SHELL = "chromium-headless-shell"  # The same engine, without the cost of a window that nobody sees.


@contextmanager
def chromium(profile, offline=True, as_users_have_it=False, **options):
    names = WHOLE if as_users_have_it else (SHELL, *WHOLE)
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("needs Chromium")
    if "asan" in os.environ.get("LD_PRELOAD", ""):
        pytest.skip("Chromium hangs under AddressSanitizer")
    if not as_users_have_it:
        options["args"] = [
            "--disable-gpu",
            "--disable-software-rasterizer",
        ]  # Emulating one is slow.
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=program, offline=offline, **options) as context:
            yield Tab(context.new_page())


@contextmanager
def firefox(folder):
    """Playwright drives only its own build of Firefox, so this is a session of Mozilla's driver."""
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("needs Firefox")
    marionette = pytest.importorskip("marionette_driver.marionette")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    session = marionette.Marionette(
        bin=program, port=port, headless=True, workspace=str(folder), gecko_log=str(folder)
    )
    try:
        session.start_session()
        session.timeout.implicit = 30
        yield session
    finally:
        session.quit(in_app=False, clean=True)
        session.cleanup()


class Tab:
    def __init__(self, page):
        self.page = page
        self.errors = []  # Exceptions, dialogs, and whatever the page asked for and was refused.
        for event in ("pageerror", "console", "dialog", "requestfailed"):
            page.on(event, lambda fault: self.errors.append(fault))

    def open(self, page, width=1200, height=800):
        """`page` is a file's path, or an address."""
        self.errors.clear()
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.goto(page if isinstance(page, str) else page.as_uri())

    def each(self, selector, value="e.textContent"):
        """The `value` of each element `e` that matches."""
        return self.page.locator(selector).evaluate_all(f"all => all.map(e => {value})")

    def text(self, selector):
        (only,) = self.each(selector)
        return only.replace("\ufe0e", "")

    def click(self, selector):
        self.page.click(selector)

    def downloaded(self, button):
        with self.page.expect_download() as download:
            self.click(button)
        return download.value.path().read_text("utf-8")

    def press(self, key, shift=False):
        self.page.keyboard.press(f"Shift+{key}" if shift else key)
