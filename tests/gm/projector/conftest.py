import pytest

from tests.gm.projector.rig import make_rig


@pytest.fixture
def rig(qtbot, desk, monkeypatch):
    yield from make_rig(qtbot, desk, monkeypatch)
