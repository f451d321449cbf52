"""A file is replaced wherever it can be written, for the same readers, and over nobody's work."""

import errno
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import heartless as hl
from heartless._io.shared_file import ChangedError, SharedFile
from heartless.formats import write_deals

needs_modes = pytest.mark.skipif(os.name != "posix", reason="needs modes and groups")

DEAL = hl.State.random(seed=7)


def refuse(*_, **__):
    raise PermissionError(errno.EPERM, "Operation not permitted")


@pytest.fixture(params=["nameless draft", "named draft"])
def old(request, tmp_path, monkeypatch):
    if request.param == "named draft":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    (path := tmp_path / "deal.jsonl").write_text("old")
    umask = os.umask(0o022)
    yield path
    os.umask(umask)


def without_chmod(monkeypatch):
    for name in ("chmod", "fchmod"):
        monkeypatch.setattr(os, name, refuse)


@needs_modes
@pytest.mark.parametrize(
    ("mode", "has_chmod"), [(0o600, False), (0o640, False), (0o644, False), (0o666, True)]
)
def test_a_file_is_replaced_and_keeps_its_mode(old, monkeypatch, mode, has_chmod):
    old.chmod(mode)
    if not has_chmod:
        without_chmod(monkeypatch)
    write_deals(DEAL, old)
    assert (stat.S_IMODE(old.stat().st_mode), "hands" in old.read_text()) == (mode, True)


@needs_modes
def test_the_draft_of_a_private_file_is_private_from_the_start(old):
    def deals():
        assert {stat.S_IMODE(path.stat().st_mode) for path in old.parent.iterdir()} == {0o600}
        yield DEAL

    old.chmod(0o600)
    write_deals(deals(), old)


@needs_modes
def test_a_private_file_stays_as_it_was_where_every_new_file_is_public(old, monkeypatch):
    old.chmod(0o600)
    without_chmod(monkeypatch)
    create = os.open
    monkeypatch.setattr(os, "open", lambda path, flags, mode=0: create(path, flags, 0o644))
    with pytest.raises(hl.HeartlessError, match="could be read by more people"):
        write_deals(DEAL, old)
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])


@needs_modes
@pytest.mark.parametrize("has_chown", [True, False])
def test_no_other_group_gains_the_right_to_read(old, monkeypatch, has_chown):
    groups = {1, 2} if os.geteuid() == 0 else set(os.getgroups())
    if (group := min(groups - {old.stat().st_gid}, default=None)) is None:
        pytest.skip("needs a second group")
    os.chown(old, -1, group)
    old.chmod(0o640)
    if not has_chown:
        monkeypatch.setattr(os, "fchown", refuse)
    write_deals(DEAL, old)
    found = (old.stat().st_gid == group, stat.S_IMODE(old.stat().st_mode))
    assert found == ((True, 0o640) if has_chown else (False, 0o600))


def test_writers_that_race_lose_nothing_that_was_accepted(tmp_path):
    (path := tmp_path / "count").write_bytes(b"")

    def add_marks(_):
        accepted = 0
        for _ in range(15):
            with (shared := SharedFile(path)).reading() as file:
                marks = file.read()
            with suppress(ChangedError):
                shared.write(marks + b"x")
                accepted += 1
        return accepted

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(add_marks, range(4))) == len(path.read_bytes()) >= 15
    assert list(tmp_path.iterdir()) == [path]


def test_a_writer_that_dies_with_the_lock_holds_nobody_up(tmp_path):
    program = (
        "import os, pathlib; from heartless._io.shared_file import SharedFile; "
        "os.fsync = lambda _: os._exit(1); SharedFile(pathlib.Path('file')).write(b'lost')"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path)
    assert list(tmp_path.glob("*.lock"))
    SharedFile(tmp_path / "file").write(b"kept")
    assert ((tmp_path / "file").read_text(), list(tmp_path.glob("*.lock"))) == ("kept", [])
