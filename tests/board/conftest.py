import pytest

from served import Served

pytest.importorskip("fastapi")


@pytest.fixture(scope="package")
def board(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("home")) as served:
        yield served
        assert served.complaints == ""
