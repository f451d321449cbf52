import pytest

from heartless import _core


@pytest.fixture(params=_core.kernel_names())
def kernels(request):
    """Runs the test once with each set of kernels that this processor has."""
    before = _core.use_kernels(request.param)
    yield request.param
    _core.use_kernels(before)
