"""Starts the windows."""

from contextlib import ExitStack
from pathlib import Path

from tablehand.folder import DataFolder
from tablehand.shell.haste import collector_paused
from tablehand.shell.system import start_qt, stop_on_signals


def run(folder: DataFolder, file: Path | None, demo: bool) -> int:
    with ExitStack() as haste:
        haste.enter_context(collector_paused())
        return _run(folder, file, demo, haste)


def _run(folder: DataFolder, file: Path | None, demo: bool, haste: ExitStack) -> int:
    app = start_qt()
    # Only now is it certain that Qt can be imported.
    from tablehand.shell.instance import Instance, Request

    instance, request = Instance(folder.path), Request(str(file or ""), demo)
    try:
        if not instance.claim(request):
            return 0
        from tablehand.shell.bugs import catch_bugs, report
        from tablehand.shell.shell import Shell

        stop_on_signals(app)
        shell = Shell(folder, instance)
        with catch_bugs(shell):
            try:
                shell.start(request)
            except Exception as bug:  # another campaign may well open
                report(shell, bug)
                shell.welcome()
            haste.close()
            app.exec()
            shell.close()
        return shell.status
    finally:
        instance.release()
