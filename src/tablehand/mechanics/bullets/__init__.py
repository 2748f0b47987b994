"""The Bullet ledger (B1 to B13)."""

from tablehand.game.mechanic import Rules, Wording
from tablehand.mechanics import MechanicFolder
from tablehand.mechanics.bullets.rules.hooks import BulletRules
from tablehand.mechanics.bullets.state import KEY
from tablehand.mechanics.bullets.words import BulletWording


class BulletsMechanic(MechanicFolder):
    key, title = KEY, "Bullets"
    rules: Rules = BulletRules()
    words: Wording = BulletWording()
