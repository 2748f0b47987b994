"""A session's story as the table screen tells it, a page at a time."""

from tablehand.core.looks import BARE_FELT, Avatar, Scenery
from tablehand.public.view import HeldUp, Shown, Tone

MOST_DEEDS = 4  # on one page


class Deed(Shown, frozen=True):
    """Something that happened, and what was said of it. A long note goes on under no text."""

    text: str
    note: str = ""
    avatars: tuple[Avatar, ...] = ()
    tone: Tone = "plain"


class Attendee(Shown, frozen=True):
    name: str
    avatar: Avatar
    away: str = ""


class StoryPage(Shown, frozen=True):
    """It has some of the GM's paragraph, or deeds, or a cast."""

    heading: str
    scenery: Scenery = BARE_FELT
    paragraph: str = ""
    deeds: tuple[Deed, ...] = ()
    cast: tuple[Attendee, ...] = ()
    kicker: str = ""  # in place of the story's

    @property
    def portraits(self) -> list[str]:
        avatars = [each.avatar for each in self.cast]
        avatars += [avatar for deed in self.deeds for avatar in deed.avatars]
        return [avatar.portrait for avatar in avatars]


class Story(HeldUp, frozen=True):
    """The pages are the same on every display, so the GM's count of them is the table's."""

    kicker: str  # the small words over each page's heading
    pages: tuple[StoryPage, ...]
    place: int = 0

    @property
    def page(self) -> StoryPage:
        return self.pages[self.place]
