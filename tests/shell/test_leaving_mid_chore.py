"""Whatever was asked for is finished, though the GM quits or opens another campaign meanwhile."""

from threading import Event

import pytest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from tablehand.catalogue import CATALOGUE
from tablehand.gm.recap.export import export_with_dialog
from tablehand.play.campaign import Campaign
from tablehand.shell.library.transfer import ask_to_export
from tablehand.widgets.work import Work
from tests.shell.user import make_campaign

SIGNS = {".pdf": b"%%EOF", ".png": b"IEND", ".md": b"Dry Gulch", ".csv": b"spends"}


@pytest.fixture
def go(monkeypatch):
    """No export begins until this is set."""
    go, run = Event(), Work._run

    def held(work, job):
        if work.doing != "Backing up…":
            go.wait(60)
        run(work, job)

    monkeypatch.setattr(Work, "_run", held)
    yield go
    go.set()


@pytest.mark.parametrize("suffix", [*SIGNS, ".tablehand"])
@pytest.mark.parametrize("then", ["quit", "switch"])
def test_an_export_is_finished(user, go, suffix, then, tmp_path, qtbot):
    make_campaign(user.folder)
    user.launch()
    user.spend()
    path = tmp_path / f"out{suffix}"
    if suffix in SIGNS:
        export_with_dialog(user.ui, user.shell.window, suffix)
    else:
        ask_to_export(user.shell, user.ui.campaign)
    user.pick_file(path)
    works = QApplication.instance().findChildren(Work)
    assert not path.exists()
    if then == "switch":
        user.menu("Open the sample campaign")
        assert user.title != "Dry Gulch"
        go.set()
        qtbot.waitUntil(path.exists, timeout=30_000)
    else:
        go.set()
        user.shell.window.close()
        QApplication.instance().aboutToQuit.emit()
        for work in filter(isValid, works):
            work.wait()  # as Python does on its way out
    if suffix in SIGNS:
        assert SIGNS[suffix] in path.read_bytes()
    else:
        with Campaign.open(CATALOGUE, path) as copy:
            assert (copy.table.title, copy.head) == ("Dry Gulch", 2)
