"""What the GM has asked a seat to do. A call is public, but is no step, and is never saved."""

from typing import ClassVar

from tablehand.public.view import Held, Shown


class Call(Shown, frozen=True):
    mechanic: ClassVar[str]

    def marked(self, held: Held) -> Held:
        """What the seat's plaque shows of that mechanic while the call waits."""
        return held
