"""All that a phone may say. It can name no rule, and no seat but to ask for it or give it up."""

from msgspec import Struct

Choices = dict[str, str | int]


class Tap(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class AskTap(Tap, frozen=True, tag="ask"):
    seat: int


class LeaveTap(Tap, frozen=True, tag="leave"):
    """Gives up a seat, or the request for it."""

    seat: int


class ChooseTap(Tap, frozen=True, tag="choose"):
    """For a live offer, which it does not use up."""

    offer: str
    choices: Choices


class TakeTap(Tap, frozen=True, tag="take"):
    """A choice that is left out has its starting value."""

    offer: str
    choices: Choices = {}


class PingTap(Tap, frozen=True, tag="ping"):
    """A browser cannot tell a dead connection from a quiet one without asking."""
