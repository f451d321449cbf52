import pytest

import faces
from served import Served


def opened(face, folders):
    if face == "in_python":
        yield faces.InPython()
    elif face == "over_http":
        pytest.importorskip("fastapi")
        with Served(folders.mktemp("home")) as board:
            yield faces.OverHttp(board)
    else:
        with getattr(faces, face)() as piped:
            yield piped


@pytest.fixture(scope="module", params=["over_http", "in_c", "in_node"])
def face(request, tmp_path_factory):
    yield from opened(request.param, tmp_path_factory)


@pytest.fixture(scope="module", params=["in_python", "in_c", "in_node"])
def engine(request, tmp_path_factory):
    """One with no server in front of it."""
    yield from opened(request.param, tmp_path_factory)
