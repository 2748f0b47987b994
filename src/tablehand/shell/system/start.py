"""Starts Qt, or says in plain words what this computer lacks."""

import builtins
import os
import signal
import sys
from typing import TYPE_CHECKING

from tablehand import __version__
from tablehand.core.assets import resource
from tablehand.core.stderr import complain
from tablehand.shell.system.collector import collect_only_when_idle, uncollected

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_qt(platform: str = sys.platform) -> "QApplication":
    """If no window can open, says why and ends the process with status 1."""
    plain_import = builtins.__import__
    try:
        with uncollected():
            from PySide6.QtCore import QtMsgType, qInstallMessageHandler
            from PySide6.QtGui import QIcon
            from PySide6.QtWidgets import QApplication
    except ImportError as error:
        _explain(str(error))
        raise SystemExit(1) from error
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    # PySide's import hook reads each module's source, for features that we never use.
    builtins.__import__ = plain_import
    warnings: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            _explain((warnings or [text])[-1])
            os._exit(1)  # Qt aborts as soon as this returns
        warnings.append(text)

    QApplication.setApplicationName("Tablehand")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("tablehand")
    qInstallMessageHandler(listen)
    style = ["-style", "Fusion"]  # far quicker to launch than setStyle
    app: QApplication
    if platform == "darwin":
        from tablehand.shell.system.finder import MacApplication

        # A Mac sends each argument again as a file to open, unless Qt knows it for an argument.
        app = MacApplication([*sys.orig_argv, *sys.argv, *style])
    else:
        app = QApplication(["tablehand", *style])
    qInstallMessageHandler(None)
    collect_only_when_idle()
    for warning in warnings:
        complain(warning)
    app.setWindowIcon(QIcon(str(resource("icon.png"))))
    return app


def _explain(symptom: str) -> None:
    from tablehand.shell.system.alert import alert
    from tablehand.shell.system.missing import diagnosis

    message = diagnosis(symptom)
    complain(message)
    alert(message, qt_works=False)


def stop_on_signals(app: "QApplication") -> None:
    """Python cannot hear Ctrl+C while Qt waits for events, so a pipe wakes it."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # every step is already saved
        return
    from PySide6.QtCore import QSocketNotifier, QTimer

    def woken() -> None:
        os.read(ear, 64)
        app.exit()
        # During a backup at launch, that ends only the wait for it, and not the app's own loop.
        again = QTimer(app)
        again.timeout.connect(app.exit)
        again.start(50)

    ear, mouth = os.pipe()
    os.set_blocking(mouth, False)
    signal.set_wakeup_fd(mouth)
    QSocketNotifier(ear, QSocketNotifier.Type.Read, app).activated.connect(woken)
    for each in (signal.SIGINT, signal.SIGTERM):
        # A second one ends the process outright.
        signal.signal(each, lambda number, _: signal.signal(number, signal.SIG_DFL))
