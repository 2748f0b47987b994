"""The two ways in which the rules say no."""


class Refusal(Exception):
    """An illegal action, in the game's words. Nothing has changed."""

    def __init__(self, reason: str, *, secret: bool = False) -> None:
        super().__init__(reason)
        # The reason would give away a secret if the table could read it.
        self.secret = secret


class Unbalanced(Exception):
    """A state that no legal play can reach: a damaged file, or a bug."""


def demand(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Unbalanced(otherwise)
