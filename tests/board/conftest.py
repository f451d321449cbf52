import re

import pytest

from browser import chromium
from faces import in_dist
from served import Served
from sites import InOneFile, OnTheServer

pytest.importorskip("fastapi")


@pytest.fixture(scope="package")
def board(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("home")) as served:
        yield served
        assert served.complaints == ""


@pytest.fixture(scope="module", params=["served", "alone"])
def site(request):
    if request.param == "alone":
        return InOneFile(in_dist("heartless.html"))
    return OnTheServer(request.getfixturevalue("board"))


@pytest.fixture(scope="module")
def browser(site, tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile"), site.stands_alone, has_touch=True) as tab:
        yield tab


@pytest.fixture
def tab(browser, site):
    browser.open("about:blank")
    browser.open(f"{site.address}#mode=setup")
    browser.page.wait_for_selector("#pack button")
    yield browser
    assert browser.text("#trouble") == ""
    # A refusal is logged, and so is a search that is dropped.
    faults = [getattr(each, "failure", None) or str(each) for each in browser.errors]
    assert [each for each in faults if not re.search("ERR_ABORTED|status of 4", each)] == []
