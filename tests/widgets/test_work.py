from threading import Event

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel, QProgressDialog

from tablehand.gm.dialogs import ActionDialog
from tablehand.store.errors import FULL, SaveFailed
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.work import BUG, run_with_progress


def test_a_bug_in_a_dialogs_action_leaves_it_free_to_close(gm, qtbot):
    dialog = ActionDialog(gm.ui, gm.window, "Buggy", "Go")
    dialog.confirm = lambda: dialog.commit(lambda table, chance: {}["a secret"])
    dialog.open()
    gm.settle()
    with qtbot.captureExceptions() as bugs:
        gm.press("Return")
    assert ([kind for kind, *_ in bugs], dialog.error.text()) == ([KeyError], BUG)
    gm.press("Esc S")
    assert (gm.dialog, gm.bullets[0]) == (None, 2)


@pytest.mark.parametrize("destroyed", [False, True])
def test_a_failure_is_told_after_its_dialog_has_closed(gm, qtbot, destroyed):
    go, heard = Event(), []

    def job(progress):
        go.wait(30)
        raise SaveFailed(FULL)

    dialog = Dialog(gm.window, "Asking")
    dialog.open()
    run_with_progress(dialog, "Duplicating…", job, heard.append, heard.append)
    dialog.hide()
    if destroyed:
        dialog.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    go.set()
    qtbot.waitUntil(lambda: gm.dialog is not None)
    assert FULL in [each.text() for each in gm.dialog.findChildren(QLabel)]
    assert not heard


def test_long_work_shows_its_progress_and_leaves_the_keys_to_the_game(gm, qtbot):
    go, heard = Event(), []
    run_with_progress(gm.window, "Working…", lambda _: go.wait(30), heard.append, heard.append)
    qtbot.waitUntil(gm.window.findChild(QProgressDialog).isVisible)
    flags = gm.window.findChild(QProgressDialog).windowFlags()
    assert flags & Qt.WindowType.WindowDoesNotAcceptFocus  # offscreen, Qt activates it regardless
    go.set()
    qtbot.waitUntil(lambda: heard == [True])
    assert not any(each.isVisible() for each in gm.window.findChildren(QProgressDialog))
