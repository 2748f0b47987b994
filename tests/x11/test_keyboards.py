"""Runs typing_keys.py on an X server of its own."""

from tests.gm.projection.rig import run_scenarios
from tests.x11.test_plugging import display  # noqa: F401


def test_layouts_held_keys_and_double_clicks(display, tmp_path):  # noqa: F811
    run_scenarios("x11/typing_keys.py", tmp_path, "xcb", DISPLAY=display)
