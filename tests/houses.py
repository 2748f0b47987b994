"""House rules in one line: house(real_dice=True, keep_piles=True)."""

from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.game.table import House

# Every house rule, as the log's entries name it.
SWITCHES = [name for name in House.__struct_fields__ if name not in ("options", "scenes")] + [
    f"{key}.{name}"
    for key, each in CATALOGUE.items()
    for name in each.rules.options.__struct_fields__
]


def house(base=None, /, **changes):
    """The default house rules, or those given, with any mechanic's options changed by name."""
    if "reset_bullets" in changes:  # a bare "reset" would not say of what
        changes["reset"] = changes.pop("reset_bullets")
    rules = base or House(tuple(CATALOGUE))
    for mechanic in CATALOGUE.values():
        options = rules.of(mechanic.rules.options)
        own = {name: changes.pop(name) for name in options.__struct_fields__ if name in changes}
        rules = rules.having(replace(options, **own))
    return replace(rules, **changes)
