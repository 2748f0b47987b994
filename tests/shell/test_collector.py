import subprocess
import sys

SCRIPT = """
import threading, weakref
from tablehand.shell.system.start import start_qt
app = start_qt()
from PySide6.QtCore import QObject, QTimer

rubbish, freed_on = QObject(), []
rubbish.cycle = rubbish
weakref.finalize(rubbish, lambda: freed_on.append(threading.current_thread().name))
del rubbish
kept = []
worker = threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))
worker.start()
worker.join()
QTimer.singleShot(100, app.quit)
app.exec()
print(freed_on)
"""


def test_a_busy_worker_leaves_qt_objects_to_be_freed_by_the_windows_thread():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "['MainThread']"
