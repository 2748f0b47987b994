"""Starts an X server and a window manager, and runs plugging.py on them."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.gm.projection.rig import run_scenarios

TOOLS = ("Xvfb", "openbox", "xrandr", "xdotool", "setxkbmap", "xset")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def display(tmp_path):
    if sys.platform != "linux":
        pytest.skip("X11 is tested on Linux")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"needs {', '.join(missing)}")
    xvfb = ("Xvfb", "-displayfd", "1", "-screen", "0", "4480x1080x24", "-noreset")
    with running(*xvfb, stdout=subprocess.PIPE, text=True) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        ready = tmp_path / "ready"
        environment = os.environ | {"DISPLAY": f":{number}", "HOME": str(tmp_path)}
        with running("openbox", "--startup", "touch ready", env=environment, cwd=tmp_path) as wm:
            while not ready.exists():
                assert wm.poll() is None, "openbox did not start"
                time.sleep(0.02)
            yield f":{number}"


def test_plugging_and_unplugging(display, tmp_path):
    run_scenarios("x11/plugging.py", tmp_path, "xcb", DISPLAY=display)
