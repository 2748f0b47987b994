import csv
import errno
import os
import subprocess
import sys
import tracemalloc

import pytest
from PySide6.QtGui import QTextDocument

from tablehand.catalogue import CATALOGUE
from tablehand.game.entries import Noted
from tablehand.game.seating import depart
from tablehand.game.sessions import end_session
from tablehand.game.words import noted_line
from tablehand.mechanics.bullets.rules.actions import open_roll, spend
from tablehand.recap import summary
from tablehand.recap.export import export
from tablehand.store.errors import StoreError
from tests.recap.evenings import AWKWARD, play_on

SUFFIXES = (".md", ".csv", ".pdf")


def rows(path, **options):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **options))


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_the_log_is_every_public_step_in_order(found, out, monkeypatch):
    monkeypatch.setattr(summary, "_STEPS_AT_ONCE", 7)
    game, reports = play_on(found(), 150), []
    game.perform(end_session)
    game.perform(open_roll)
    export(game, out / "log.CSV", progress=lambda *report: reports.append(report))
    records = [r for r in game.records()[::-1] if not r.entry.secret]
    notes = {r.entry.step: r.entry for r in records if isinstance(r.entry, Noted)}
    told = (r for r in records if not isinstance(r.entry, Noted))  # a note is on its old line
    public = [noted_line(CATALOGUE, r.entry, notes.get(r.number), False) for r in told]
    assert [row[-1].replace("'=", "=") for row in rows(out / "log.CSV")[1:]] == public
    assert (reports[0], reports[-1]) == ((0, 153), (147, 153))
    export(game, out / "log.csv", 2)
    assert [(row[0], row[-1]) for row in rows(out / "log.csv")[1:]] == [("2", "A roll is open")]


def test_a_spreadsheet_sees_accents_and_no_formula(found, out):
    game = found(AWKWARD, title="+SUM(A1)")
    for seat in game.table.seats:
        game.perform(spend, seat.id, "", 'a", =1;  @2')
    export(game, out / "log.csv")
    assert (out / "log.csv").read_bytes().startswith(b"\xef\xbb\xbfSession,")
    for delimiter in ",;":
        cells = [cell for row in rows(out / "log.csv", delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    names = [row[4] for row in rows(out / "log.csv")[2:]]
    assert [name.replace("'", "") for name in names] == [*AWKWARD[:-2], "Ada A", "Ada B"]


def test_the_log_takes_no_more_memory_for_being_longer(found, out, monkeypatch):
    monkeypatch.setattr(summary, "_STEPS_AT_ONCE", 20)
    game, peaks = found(["Ada"]), []
    for steps in (300, 1200):
        with game.batch():
            for _ in range(steps):
                game.perform(open_roll)
        tracemalloc.start()
        export(game, out / "log.csv")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


def test_markdown_shows_names_as_typed(found, out, qapp):
    game = found(AWKWARD, title="# <b>Dust</b> \\ &amp; #")
    game.perform(depart, [1, 3, 9], died=True)
    export(game, out / "recap.md")
    page = QTextDocument()
    page.setMarkdown((out / "recap.md").read_text(encoding="utf-8"))
    shown = page.toPlainText()
    assert shown.startswith("# <b>Dust</b> \\ &amp; #\n")
    assert all(shown.count(name) >= 3 for name in AWKWARD)
    assert f"{AWKWARD[0]}, {AWKWARD[2]} and {AWKWARD[8]} died" in shown
    assert "href" not in page.toHtml()


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_failed_export_says_why_and_spoils_nothing(found, out, qapp, monkeypatch, suffix):
    game, path = found(), out / f"recap{suffix}"
    path.write_text("last week's")
    with pytest.raises(StoreError, match="missing"):
        export(game, out / "nowhere" / path.name)
    with pytest.raises(StoreError, match="no session 2"):
        export(game, path, 2)
    with pytest.raises(StoreError, match="must end in"):
        export(game, path.with_suffix(".txt"))

    def full(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="disk is full"):
        export(game, path)
    assert (list(out.iterdir()), path.read_text()) == ([path], "last week's")


def test_with_no_display_only_the_pdf_loads_qt(found, out):
    script = """
import sys
from pathlib import Path
from tablehand.catalogue import CATALOGUE
from tablehand.play.campaign import Campaign
from tablehand.recap.export import export
with Campaign.open(CATALOGUE, Path(sys.argv[1]), read_only=True) as campaign:
    for name in sys.argv[2:]:
        export(campaign, Path(name))
        print("PySide6" in sys.modules)
"""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    paths = [out / f"recap{suffix}" for suffix in SUFFIXES]
    ran = subprocess.run(
        [sys.executable, "-c", script, play_on(found(), 40).path, *paths],
        env={name: value for name, value in os.environ.items() if name not in unset},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stdout.split()) == (0, ["False", "False", "True"]), ran.stderr
    assert paths[-1].read_bytes().rstrip().endswith(b"%%EOF")
