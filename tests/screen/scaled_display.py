"""Run by test_playback.py on a display at 150%, where a widget's pixels are not the picture's."""

import pytest
from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.screen.playback import Playback
from tablehand.screen.preview import Preview
from tablehand.screen.window import TableWindow
from tests.screen.test_playback import MOMENTS, SEA, opened
from tests.screen.views import table


def backing(qapp, widget):
    """A copy of the pixels left by every repaint so far, at the display's own resolution."""
    qapp.processEvents()
    return widget.backingStore().paintDevice().copy()


@pytest.mark.parametrize(("kind", "w", "h"), [(TableWindow, 400, 226), (Preview, 333, 240)])
def test_repainting_what_moved_leaves_no_trace(qtbot, qapp, kind, w, h):
    playback = Playback(CATALOGUE, table())
    widget = opened(qtbot, kind(playback), w, h)
    assert widget.devicePixelRatioF() == 1.5
    for name in ("bust", "chip", "legend", "perks"):
        playback.present(replace(table(MOMENTS[name]), scenery=SEA))
        for time in (0.1, 0.45, 0.8, 1.2):
            playback.seek(time)
            qapp.processEvents()
        playback.finish()
        in_parts = backing(qapp, widget)
        widget.hide()  # which drops all that it has kept
        opened(qtbot, widget, w, h)
        assert in_parts == backing(qapp, widget), name
