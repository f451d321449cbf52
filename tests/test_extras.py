"""The command that a missing extra suggests works as it stands."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib import metadata

import pytest

from heartless._extras import install_command

REQUIREMENTS = """Name: heartless
Requires-Dist: numpy>=2.0
Requires-Dist: one>=1.5; extra == "study"
Requires-Dist: two<3; sys_platform == "darwin" and extra == "study"
Requires-Dist: three; extra == "rl"
"""
SHELLS = {
    "sh": ["-c"],
    "bash": ["-c"],
    "zsh": ["-c"],
    "fish": ["-c"],
    "pwsh": ["-NoProfile", "-Command"],
}


@pytest.fixture
def installed(tmp_path, monkeypatch):
    (tmp_path / "METADATA").write_text(REQUIREMENTS)
    monkeypatch.setattr(metadata, "distribution", lambda _: metadata.PathDistribution(tmp_path))
    monkeypatch.setattr("heartless._extras.find_spec", lambda _: True)
    return tmp_path


@pytest.mark.skipif(os.name != "posix", reason="a script stands in for Python")
@pytest.mark.parametrize("shell", SHELLS)
def test_each_shell_gives_this_python_the_extras_requirements(shell, installed, monkeypatch):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    python = installed / "Zoë's env" / "$HOME [2] & (more)!" / "python"
    python.parent.mkdir(parents=True)
    program = "import json, sys; print(json.dumps(sys.argv[1:]))"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{program}" "$@"\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    given = json.loads(subprocess.check_output([shell, *SHELLS[shell], install_command("study")]))
    assert given == ["-m", "pip", "install", "one>=1.5", "two<3; sys_platform == 'darwin'"]


@pytest.mark.parametrize(
    ("path", "word"),
    [
        (r"C:\env\python.exe", "C:/env/python.exe"),
        (r"C:\Program Files\python.exe", r'C:"\Program Files\python.exe"'),
    ],
)
def test_on_windows_it_has_only_double_quotes_and_none_first(path, word, installed, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "executable", path)
    assert install_command("rl") == f'{word} -m pip install "three"'


@pytest.mark.parametrize(
    ("installer", "command"),
    [("uv", 'uv pip install --python /py "three"'), ("pip", 'pip --python /py install "three"')],
)
def test_without_pip_it_uses_what_installed_heartless(installer, command, installed, monkeypatch):
    (installed / "INSTALLER").write_text(installer)
    monkeypatch.setattr("heartless._extras.find_spec", lambda _: None)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", "/py")
    assert install_command("rl") == command


@pytest.mark.parametrize(
    ("extra", "missing", "package"),
    [
        ("study", "pyarrow", "distributed"),
        ("rl", "pettingzoo", "gymnasium"),
        ("openspiel", "pyspiel", "open-spiel"),
    ],
)
def test_a_module_without_its_extra_names_the_packages_and_not_heartless(extra, missing, package):
    program = f"import sys; sys.modules[{missing!r}] = None; import heartless.{extra}"
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    packages = re.findall(r' "([\w-]+)', said.rpartition("Install it with: ")[2])
    assert package in packages
    assert "heartless" not in packages
