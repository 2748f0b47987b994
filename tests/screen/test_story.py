import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tablehand.core.looks import Avatar, Scenery
from tablehand.public.story import Attendee, Story, StoryPage
from tablehand.recap.data import Highlight, Recap
from tablehand.recap.pages import story_of
from tablehand.screen.paint.figures import Words
from tablehand.screen.paint.look import DARK
from tablehand.screen.paint.text import SMALLEST
from tablehand.screen.story import story_sprites
from tests.recap.evenings import AWKWARD

PROSE = "They rode all night, and at dawn the mill was still burning. " * 30
# Wide, 4:3, portrait, and one half of a flat table.
STAGES = [(1728, 972), (1496, 1122), (972, 1728), (840, 972)]


def long_story():
    faces = (Avatar(1, 1), Avatar(2, 2))
    told = [Highlight(0, "scene", AWKWARD[6], scenery=Scenery("", "sea"))]
    told += [
        Highlight(0, "death", f"{name} died", PROSE[: 23 * n], faces[: n % 3])
        for n, name in enumerate(AWKWARD)
    ]
    told += [Highlight(0, "note", "Ada spoke", note) for note in (PROSE, "W" * 900)]
    story = story_of(Recap("Dust", 1, True, None, [], [], told, PROSE))
    cast = [Attendee(name, faces[0], "Absent") for name in ("Sister Ada", "Bo") * 6]
    casts = (StoryPage("Here tonight", cast=tuple(cast[:count])) for count in (0, 1, 5, 12))
    return Story("Previously", (*story.pages, *casts))


def box(sprite):
    w, h = sprite.figure.w, sprite.figure.h
    return QRectF(sprite.x - w / 2, sprite.y - h / 2, w, h).adjusted(0.5, 0.5, -0.5, -0.5)


@pytest.mark.parametrize(("w", "h"), STAGES)
def test_every_page_is_whole_readable_and_within_its_stage(qapp, w, h):
    story, stage = long_story(), QRectF(-w / 2, -h / 2, w, h)
    for place, page in enumerate(story.pages):
        sprites = story_sprites(replace(story, place=place), w, h, DARK)
        lines = [each for each in sprites if isinstance(each.figure, Words)]
        assert all(stage.contains(box(each)) for each in sprites)
        assert min(each.figure.px for each in lines) >= SMALLEST
        assert not [a for a in lines for b in lines if a is not b and box(a).intersects(box(b))]
        shown = "".join(each.figure.text for each in lines).replace(" ", "")
        for text in (page.heading, page.paragraph, *(d.text + d.note for d in page.deeds)):
            assert text.replace(" ", "") in shown
