import pytest

from tests.gm.projection.rig import make_rig


@pytest.fixture
def rig(qtbot, ui, monkeypatch):
    yield from make_rig(qtbot, ui, monkeypatch)
