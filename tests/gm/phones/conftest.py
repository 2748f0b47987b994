import os
import shutil
import subprocess

import pytest
from PySide6.QtWidgets import QApplication

from tablehand.gm.phones import serving
from tablehand.gm.ui import overtaken
from tablehand.phones import limits
from tests.phones.client import Phone
from tests.phones.room import wait_until


@pytest.fixture(autouse=True)
def _any_port_and_any_pace(monkeypatch):
    monkeypatch.setattr(serving, "USUAL_PORT", 0)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)


@pytest.fixture
def ask():
    """A new phone, or the one given, asks for that seat."""
    phones = []

    def ask(gm, seat, phone=None):
        link = gm.window.joining.desk.link
        phones.append(phone or Phone(link.address, QApplication.processEvents).connect())
        code = phones[-1].ask(seat)["code"]
        wait_until(lambda: any(each.code == code for each in link.requests))
        gm.settle()
        return phones[-1]

    yield ask
    for phone in phones:
        phone.close()


@pytest.fixture
def join(ask):
    def join(gm, seat):
        phone = ask(gm, seat)
        gm.press("Ctrl+G")
        phone.until(lambda _: seat in phone.seats)
        return phone

    return join


@pytest.fixture
def scan(tmp_path):
    """What a camera would read in a picture."""
    if not shutil.which("zbarimg"):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("the code was not scanned, since there is no zbarimg on PATH (from zbar-tools)")

    def scan(picture):
        path = str(tmp_path / "code.png")
        assert picture.save(path)
        command = ["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", path]
        return subprocess.run(command, capture_output=True, text=True).stdout.split()

    return scan


@pytest.fixture
def later(monkeypatch):
    """Stops the clock that tells a late key. Calling this gives the GM time to read."""
    now = [100.0]
    monkeypatch.setattr(overtaken, "monotonic", lambda: now[0])
    return lambda: now.append(now.pop() + 2)
