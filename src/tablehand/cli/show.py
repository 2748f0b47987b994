"""A table as the JSON of `tablehand show`, the GM's secrets included."""

from tablehand.game.base import GM
from tablehand.game.mechanic import catalogue_of
from tablehand.game.table import Table


def describe(table: Table) -> dict[str, object]:
    def of(holder: int | None) -> dict[str, object]:
        parts = (
            each.rules.describe(table, holder)
            if key in table.holdings
            else each.rules.describe_none(holder)
            for key, each in catalogue_of(table).items()
        )
        return {name: value for part in parts for name, value in part.items()}

    return {
        "title": table.title,
        "session": table.session,
        "mechanics": table.house.mechanics,
        "seats": [
            {"name": s.name, "player": s.player, "presence": s.presence, **of(s.id)}
            for s in table.seats
        ],
        "gm": of(GM.id),
        "npcs": [{"name": npc.name, "hidden": npc.hidden, **of(npc.id)} for npc in table.npcs],
        **of(None),
    }
