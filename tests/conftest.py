import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("TABLEHAND_TEST_PLATFORM", "offscreen")

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """Keeps a test that forgets --data-dir away from a developer's real campaigns."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
