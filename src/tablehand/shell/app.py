"""Starts the windows."""

import gc
import time
from pathlib import Path

from tablehand.play.folder import DataFolder
from tablehand.shell.system.start import start_qt, stop_on_signals
from tablehand.store.atomic import hurrying


@hurrying()
def run(folder: DataFolder, file: Path | None, demo: bool) -> int:
    started = time.time()
    app = start_qt()
    # Only now is it certain that Qt can be imported.
    from tablehand.shell.system.instance import Instance, Request

    instance, request = Instance(folder.path), Request(str(file or ""), demo)
    try:
        if not instance.claim(request):
            return 0
        from tablehand.shell.bugs import catch_bugs, report
        from tablehand.shell.shell import Shell

        folder.sweep(started)
        stop_on_signals(app)
        shell = Shell(folder, instance)
        with catch_bugs(shell):
            try:
                shell.start(request)
            except Exception as bug:  # another campaign may well open
                report(shell, bug)
                shell.welcome()
            gc.freeze()  # what a launch makes is there to stay, so it need never be searched
            app.exec()
            shell.close()
        return shell.status
    finally:
        instance.release()
