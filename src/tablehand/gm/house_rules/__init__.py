"""House rules, and the game files that they are read from and saved to."""

from tablehand.gm.house_rules.dialog import HouseRulesDialog

__all__ = ["HouseRulesDialog"]
