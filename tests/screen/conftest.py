import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """Text cannot be measured without one."""
