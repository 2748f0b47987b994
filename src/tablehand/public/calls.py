"""What the GM has asked a seat to do. A call is public, but is no step, and is never saved."""

from typing import ClassVar

from tablehand.public.view import Shown


class Call(Shown, frozen=True):
    mechanic: ClassVar[str]
