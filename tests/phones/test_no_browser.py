"""The browser's tests on a machine that has none."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(("ci", "status", "count"), [("", 0, "1 skipped"), ("true", 1, "1 error")])
def test_they_are_skipped_with_the_reason_but_fail_in_ci(tmp_path, ci, status, count):
    one = Path(__file__).parent / "browser" / "test_secrets.py"
    words = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "tmp", one]
    env = os.environ | {"PATH": str(tmp_path), "CI": ci}
    run = subprocess.run([sys.executable, *words], env=env, capture_output=True, text=True)
    assert run.returncode == status
    assert count in run.stdout
    assert "there is no chromium on PATH" in run.stdout
