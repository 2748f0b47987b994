"""A launch that fails where nobody reads standard error."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tablehand.cli.commands import main
from tablehand.shell.system import instance
from tablehand.shell.system.alert import system_box
from tablehand.shell.system.instance import Instance, Request

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="starts a Linux desktop's program")


@pytest.fixture
def shown(tmp_path, monkeypatch):
    """The arguments that the system's dialog program was started with."""
    for name in ("zenity", "osascript"):
        (tmp_path / name).write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "{tmp_path}/shown"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "shown"


def test_a_windowed_build_says_that_the_first_copy_does_not_answer(qtbot, tmp_path, monkeypatch):
    first, seen = Instance(tmp_path / "data"), []
    assert first.claim(Request())
    monkeypatch.setattr(instance, "PATIENCE", 0)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.delenv("QT_QPA_PLATFORM")

    def read():
        box = QApplication.activeModalWidget()
        seen.append((box.text(), box.textFormat()))
        qtbot.keyClick(box, Qt.Key.Key_Escape)

    QTimer.singleShot(0, read)
    assert main(["--data-dir", str(tmp_path / "data")]) == 1
    first.release()
    ((text, form),) = seen
    assert "does not answer" in text
    assert form == Qt.TextFormat.PlainText


@on_linux
@pytest.mark.parametrize(
    ("words", "stderr", "text"),
    [
        ([], subprocess.DEVNULL, "There is no display"),
        (["lost.tablehand"], subprocess.DEVNULL, "no file or command called lost.tablehand"),
        ([], subprocess.PIPE, ""),
        (["show"], subprocess.DEVNULL, ""),
    ],
)
def test_only_a_launch_that_nobody_hears_gets_a_box(shown, words, stderr, text):
    env = os.environ | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    command = [sys.executable, "-m", "tablehand", *words]
    assert subprocess.run(command, env=env, stderr=stderr, timeout=60).returncode
    assert text in shown.read_text() if text else not shown.exists()


@on_linux
def test_a_mac_gets_the_message_as_text_and_not_as_script(shown):
    system_box('No "Qt"', "darwin")
    assert shown.read_text().splitlines()[-3:] == [
        "end run",
        "Tablehand could not start",
        'No "Qt"',
    ]


def test_windows_needs_no_qt_for_its_box(monkeypatch):
    calls = []
    user32 = SimpleNamespace(MessageBoxW=lambda *args: calls.append(args[1:3]))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    system_box("No Qt", "win32")
    assert calls == [("No Qt", "Tablehand could not start")]
