"""The phones' tests on a machine that has no browser, and nothing to read a code with."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("one", "program"),
    [
        ("phones/browser/test_secrets.py", "chromium"),
        ("gm/phones/test_code.py::test_a_camera_reads_it_from_the_gms_window[size0]", "zbarimg"),
    ],
)
@pytest.mark.parametrize(("ci", "status", "count"), [("", 0, "1 skipped"), ("true", 1, "1 error")])
def test_they_are_skipped_with_the_reason_but_fail_in_ci(tmp_path, one, program, ci, status, count):
    one = Path(__file__).parents[1] / one
    words = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "tmp", one]
    env = os.environ | {"PATH": str(tmp_path), "CI": ci}
    run = subprocess.run([sys.executable, *words], env=env, capture_output=True, text=True)
    assert run.returncode == status
    assert count in run.stdout
    assert f"there is no {program} on PATH" in run.stdout
