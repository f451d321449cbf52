"""The examples in the README and the manual run and print what they say, and the links hold.

The blocks of a page run in order, in an empty folder, and its Python blocks share their names.
A block with `>>>` or `$` prompts is held to the output that it shows, where `...` stands for any
text; one without must only succeed. Shell commands that install, build or test are not run.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from samples import ROOT

BLOCK = re.compile(r"^( *)```(python|pycon|sh|bash|shell|console)\n(.*?)^\1```", re.M | re.S)
PROMPTED = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
UNPROMPTED = re.compile(r"^(?:.*\\\n)*.+", re.M)
RUNNABLE = re.compile(r"(\w+=\S+ )*(\.venv/bin/)?(heartless|python -m heartless|echo|printf|cat)\b")
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(language, textwrap.dedent(text)) for _, language, text in blocks]


def run_python(text, names, page):
    if "pyspiel" in text:
        pytest.importorskip("pyspiel")
    if ">>>" not in text:
        exec(compile(text, str(page), "exec"), names)
        return
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
    assert not doctest.DocTestRunner(optionflags=LOOSELY).run(test, clear_globs=False).failed
    names.update(test.globs)


def run_shell(text):
    if not shutil.which("sh"):
        pytest.skip("the shell examples need sh")
    commands = PROMPTED.findall(text) or [(line, None) for line in UNPROMPTED.findall(text)]
    for command, shown in commands:
        if not RUNNABLE.match(command):
            continue
        done = subprocess.run(
            ["sh", "-c", f"exec 2>&1\n{command}"],
            input="",
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if shown is None:
            assert done.returncode == 0, f"{command}\n{done.stdout}"
        else:
            matches = doctest.OutputChecker().check_output(shown, done.stdout, LOOSELY)
            assert matches, f"{command}\n{done.stdout}"


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """An empty folder in which the commands, bare or under .venv/bin, are those under test."""
    commands = tmp_path / ".venv" / "bin"
    commands.mkdir(parents=True)
    for name, arguments in (("python", ""), ("heartless", "-m heartless")):
        (commands / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" {arguments} "$@"\n')
        (commands / name).chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(commands), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name_of)
@pytest.mark.usefixtures("readers_folder")
def test_the_examples_of_a_page_do_what_it_says(page):
    names = {"__name__": "__main__"}
    for language, text in examples(page):
        if language in ("python", "pycon"):
            run_python(text, names, page)
        else:
            run_shell(text)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_of_a_page_lead_somewhere(page):
    for path, anchor in LINK.findall(page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.usefixtures("readers_folder")
def test_the_readmes_first_command_solves_a_deal_as_shown():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    command = re.search(r"pip install \. && (.*)", readme)[1]
    shown = re.search(r"```text\n(.*?)```", readme, re.S)[1]
    assert "Time ran out" not in shown
    # Several opponents may be able to shoot the moon, and threads race to find one.
    shown = re.sub("Against .* feed .*", "Against ... every penalty card.", shown)
    run_shell(f"$ {command}\n{shown}")


@pytest.mark.usefixtures("readers_folder")
def test_a_wrong_example_is_noticed():
    with pytest.raises(AssertionError):
        run_python(">>> 1 + 1\n3\n", {}, ROOT / "README.md")
    for text in ("$ echo 2\n3\n", "heartless no-such-command\n"):
        with pytest.raises(AssertionError):
            run_shell(text)
