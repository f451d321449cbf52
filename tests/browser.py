"""Headless Chromium, driven over its DevTools pipe: real clicks and keys, and no network."""

import json
import os
import select
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest

PATIENCE = 60
SHIFT = 8
FLAGS = [
    "--headless",
    "--no-sandbox",  # It cannot start as root, or in most containers, without this.
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--remote-debugging-pipe",
]


@contextmanager
def chromium(profile):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None or os.name != "posix":
        pytest.skip("needs Chromium")
    # Chromium reads commands from descriptor 3 and answers on 4. A sanitizer is not for it.
    with subprocess.Popen(
        ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *FLAGS,
         f"--user-data-dir={profile}"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        env={name: value for name, value in os.environ.items() if name != "LD_PRELOAD"},
    ) as process:  # fmt: skip
        try:
            yield Tab(process)
        finally:
            process.terminate()


class Tab:
    def __init__(self, process):
        self._process = process
        self._numbers = count(1)
        self._unread = b""
        self._session = {}
        self._events = []
        target = self._call("Target.createTarget", url="about:blank")
        attached = self._call("Target.attachToTarget", **target, flatten=True)
        self._session = {"sessionId": attached["sessionId"]}
        for domain in ("Page", "Runtime", "Log"):
            self._call(f"{domain}.enable")

    @property
    def errors(self):
        """Exceptions, and whatever the page asked for and was refused."""
        faults = ("Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening")
        return [event for event in self._events if event["method"] in faults]

    def open(self, path, width=1200):
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self._call("Emulation.setDeviceMetricsOverride", **screen)
        self._events.clear()
        self._call("Page.navigate", url=path.as_uri())
        while not any(event["method"] == "Page.loadEventFired" for event in self._events):
            self._receive()

    def each(self, selector, value="e.textContent"):
        """The `value` of each element `e` that matches."""
        return self.evaluate(f"[...document.querySelectorAll({selector!r})].map(e => {value})")

    def text(self, selector):
        (only,) = self.each(selector)
        return only.replace("\ufe0e", "")

    def evaluate(self, expression):
        answer = self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click(self, selector):
        place = "(e.scrollIntoView({block: 'center'}), e.getBoundingClientRect().toJSON())"
        (box,) = self.each(selector, place)
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self._call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)

    def press(self, key, shift=False):
        self._call("Input.dispatchKeyEvent", type="keyDown", key=key, modifiers=SHIFT * shift)

    def _call(self, method, **params):
        number = next(self._numbers)
        command = {"id": number, "method": method, "params": params} | self._session
        self._process.stdin.write(json.dumps(command).encode() + b"\0")
        while (answer := self._receive()).get("id") != number:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            assert select.select([self._process.stdout], [], [], PATIENCE)[0], "Chromium is silent"
            more = self._process.stdout.read(1 << 16)
            assert more, "Chromium has ended"
            self._unread += more
        line, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(line)
        if "method" in message:
            self._events.append(message)
        return message
