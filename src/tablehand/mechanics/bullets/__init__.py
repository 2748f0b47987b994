"""The Bullet ledger (B1 to B13)."""

from functools import cached_property
from typing import TYPE_CHECKING

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics.bullets.public import BulletsPublic
from tablehand.mechanics.bullets.rules.hooks import BulletRules
from tablehand.mechanics.bullets.state import KEY
from tablehand.mechanics.bullets.words import BulletWording
from tablehand.public.build import PublicPart

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.parts import GmPart
    from tablehand.phones.parts import PhonePart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart


class BulletsMechanic:
    """Its other parts are imported when they are first needed."""

    key, title = KEY, "Bullets"
    rules: Rules = BulletRules()
    words: Wording = BulletWording()
    public: PublicPart = BulletsPublic()

    @cached_property
    def recap(self) -> "RecapPart":
        from tablehand.mechanics.bullets.recap import BulletsRecap

        return BulletsRecap()

    @cached_property
    def screen(self) -> "ScreenPart":
        from tablehand.mechanics.bullets.screen import BulletsScreen

        return BulletsScreen()

    @cached_property
    def poster(self) -> "PosterPart":
        from tablehand.mechanics.bullets.poster import BulletsPoster

        return BulletsPoster()

    @cached_property
    def gm(self) -> "GmPart":
        from tablehand.mechanics.bullets.gm.hooks import BulletsGm

        return BulletsGm()

    @cached_property
    def game(self) -> "GamePart":
        from tablehand.mechanics.bullets.game import BulletsGame

        return BulletsGame()

    @cached_property
    def phone(self) -> "PhonePart":
        from tablehand.mechanics.bullets.phone import BulletsPhone

        return BulletsPhone()
