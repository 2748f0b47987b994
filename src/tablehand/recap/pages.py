"""Cuts a session's story into pages that can be read from across the room."""

from collections.abc import Iterator
from math import ceil
from unicodedata import east_asian_width

from tablehand.core.looks import BARE_FELT
from tablehand.game.table import Table
from tablehand.game.words import AWAY
from tablehand.public.story import MOST_DEEDS, Attendee, Deed, Story, StoryPage
from tablehand.public.view import Tone
from tablehand.recap.data import Highlight, Recap

_LINE = 48  # letters
_LINES = 8  # on a page of deeds
_PARAGRAPH = 330  # letters on a page
_NOTE = 4 * _LINE
_FULL_STOPS = ".!?…。！？"


def story_of(recap: Recap) -> Story:
    pages = list(_pages(recap))
    if not pages:
        cast = (Attendee(s.name, s.avatar, s.status.capitalize()) for s in recap.seats if s.avatar)
        pages = [StoryPage(recap.title, cast=tuple(cast))]
    so_far = "" if recap.finished else ", so far"
    return Story(f"The story of session {recap.session}{so_far}", tuple(pages))


def previously(recap: Recap | None, table: Table) -> Story:
    """The last session's story, and then who is here tonight."""
    pages = tuple(_pages(recap)) if recap else ()
    return Story("Previously", (*pages, tonight(table)))


def tonight(table: Table) -> StoryPage:
    cast = (Attendee(seat.called, seat.avatar, AWAY[seat.presence]) for seat in table.seats)
    return StoryPage(
        "Here tonight", table.scenery, cast=tuple(cast), kicker=f"Session {table.session}"
    )


def _pages(recap: Recap) -> Iterator[StoryPage]:
    cover = next((each.scenery for each in recap.story if each.scenery), BARE_FELT)
    for part in _parts(recap.paragraph, _PARAGRAPH):
        yield StoryPage(recap.title, cover, paragraph=part)
    chapters: list[tuple[Highlight | None, list[Deed]]] = [(None, [])]
    for each in recap.story:
        if each.scenery:
            chapters.append((each, []))
        chapters[-1][1].extend(_deeds(each))
    for scene, deeds in chapters:
        heading = (scene and scene.text) or recap.title
        scenery = (scene and scene.scenery) or BARE_FELT
        for some in _filled(deeds) or ([()] if scene else []):
            yield StoryPage(heading, scenery, deeds=some)


def _deeds(told: Highlight) -> Iterator[Deed]:
    first, *rest = _parts(told.note, _NOTE) or [""]
    text = "" if told.scenery else told.text
    if told.kind == "note" and not told.avatars and not first:  # a note that stands alone
        text, (first, *rest) = "", _parts(text, _NOTE)
    if text or first:
        plain = told.kind in ("arrival", "exit", "note", "scene")
        tone: Tone = "bad" if told.kind == "death" else "plain" if plain else "gold"
        yield Deed(text, first, told.avatars, tone)
    yield from (Deed("", part, told.avatars) for part in rest)


def _filled(deeds: list[Deed]) -> list[tuple[Deed, ...]]:
    """As few pages as will do, and then as evenly filled as that many can be."""

    def filling(most: int) -> list[tuple[Deed, ...]]:
        pages: list[tuple[Deed, ...]] = []
        for deed in deeds:
            if pages and len(pages[-1]) < most and sum(map(_lines, (*pages[-1], deed))) <= _LINES:
                pages[-1] += (deed,)
            else:
                pages.append((deed,))
        return pages

    return min((filling(most) for most in range(1, MOST_DEEDS + 1)), key=len)


def _lines(deed: Deed) -> int:
    return max(2, sum(ceil(_length(text) / _LINE) for text in (deed.text, deed.note)))


def _length(text: str) -> float:
    return sum(
        2 if east_asian_width(each) in "WF" else 1.6 if each.isupper() else 1 for each in text
    )


def _parts(text: str, most: int) -> list[str]:
    """Cut after a sentence if it can be, or else between words, or else anywhere."""
    parts = []
    while (length := _length(text)) > most:
        fair = min(most, length / ceil(length / most) * 1.25)
        fits, used = 0, 0.0
        while (used := used + _length(text[fits])) <= fair:
            fits += 1
        places = range(fits, fits // 2, -1)
        gaps = [n for n in places if text[n] == " " or text[n - 1] in "。！？"]
        end = next((n for n in gaps if text[n - 1] in _FULL_STOPS), gaps[0] if gaps else fits)
        parts.append(text[:end].strip())
        text = text[end:].strip()
    return [*parts, text] if text else parts
