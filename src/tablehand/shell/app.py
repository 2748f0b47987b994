"""Starts the windows."""

import gc
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tablehand.core.refusal import Refusal
from tablehand.play.folder import DataFolder
from tablehand.shell.system.start import start_qt, stop_on_signals
from tablehand.store.atomic import hurrying

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell


@hurrying()
def run(
    folder: DataFolder,
    file: Path | None,
    demo: bool,
    phones: "Callable[[Shell], None] | None" = None,
) -> int:
    started = time.time()
    app = start_qt()
    # Only now is it certain that Qt can be imported.
    from tablehand.shell.system.instance import Instance, Request

    instance, request = Instance(folder.path), Request(str(file or ""), demo)
    try:
        if not instance.claim(Request() if phones else request):
            if phones:
                raise Refusal("Tablehand is already open. Quit it, or switch phones on there.")
            return 0
        from tablehand.shell.bugs import catch_bugs, report
        from tablehand.shell.shell import Shell

        folder.sweep(started)
        stop_on_signals(app)
        shell = Shell(folder, instance)
        if phones:
            phones(shell)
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
