import shutil
import subprocess
from itertools import combinations

import pytest

from tablehand.game.house import retitle
from tablehand.game.seating import Newcomer
from tablehand.game.sessions import end_session
from tablehand.mechanics.fate.rules.cashing import adjust_experience
from tablehand.recap import pdf
from tablehand.recap.export import export
from tablehand.recap.poster.page import NARROWEST, lay_out, narrow
from tablehand.recap.poster.strip import Inks, Strip
from tablehand.recap.summary import summarise
from tablehand.recap.words import subtitle
from tests.recap.evenings import AWKWARD, play_on

INKS = Inks(*["#000000"] * len(Inks._fields))


@pytest.mark.parametrize("names", [["Ada"], [Newcomer(name, name) for name in AWKWARD]])
@pytest.mark.parametrize("steps", [0, 400])
def test_no_text_overlaps_or_leaves_its_row(found, qapp, monkeypatch, names, steps):
    game = play_on(found(names, title="W" * 60), steps, (end_session, retitle))
    placed, text = {}, Strip.text

    def noting(strip, *args, **kwargs):
        rect = text(strip, *args, **kwargs)
        placed.setdefault(strip, []).append(rect)
        return rect

    monkeypatch.setattr(Strip, "text", noting)
    lay_out(summarise(game), NARROWEST, INKS)
    assert len(placed) > 3
    for strip, rects in placed.items():
        assert all(0 <= r.left() <= r.right() <= NARROWEST for r in rects)
        assert all(0 <= r.top() <= r.bottom() <= strip.height for r in rects)
        # A line's box is taller than its letters.
        inked = [rect.adjusted(0, 3, 0, -3) for rect in rects if rect.width()]
        assert not [pair for pair in combinations(inked, 2) if pair[0].intersects(pair[1])]


def test_pages_hold_every_row_and_repeat_a_split_sections_heading(found, qapp):
    sections = lay_out(summarise(play_on(found(AWKWARD), 60)), NARROWEST, INKS)
    pages, headings = pdf._paged(sections, 500), [section[0] for section in sections]
    assert all(sum(strip.height for strip in page) <= 500 for page in pages)
    assert all(page[0] in headings for page in pages)
    rows = [strip for page in pages for strip in page if strip not in headings]
    assert rows == [row for section in sections for row in section[1:]]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler to read the PDF")
def test_the_pdf_holds_names_as_text(found, qapp, tmp_path):
    game = found(AWKWARD[:3], title="<b>Dust</b>")
    game.perform(adjust_experience, 1, 1234)
    export(game, tmp_path / "recap.pdf")
    read = subprocess.check_output(["pdftotext", "-enc", "UTF-8", tmp_path / "recap.pdf", "-"])
    for words in ("<b>Dust</b>", *AWKWARD[:3], "+1,234"):
        assert words.replace(" ", "") in "".join(read.decode().split())


def test_a_narrow_banner_breaks_its_date_line_between_the_parts(found, qapp, monkeypatch):
    recap, lines, text = summarise(play_on(found(["Ada"]), 20)), [], Strip.text

    def noting(strip, words, *args, **kwargs):
        lines.append(words)
        return text(strip, words, *args, **kwargs)

    monkeypatch.setattr(Strip, "text", noting)
    next(narrow(recap, 380, INKS))
    assert lines[1:3] == subtitle(recap).split(" · ", 1)
