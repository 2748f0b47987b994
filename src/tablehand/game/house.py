"""A campaign's start, its title and its house rules."""

from collections.abc import Iterable, Sequence

from msgspec.structs import asdict, replace

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name
from tablehand.game.entries import Founded, HouseChanged, Retitled
from tablehand.game.events import HouseChanging
from tablehand.game.mechanic import Catalogue, catalogue_of, set_off
from tablehand.game.seating import Newcomer, seat_newcomers
from tablehand.game.table import House, Outcome, Table


def start_campaign(
    catalogue: Catalogue,
    chance: Chance,
    title: str,
    newcomers: Sequence[Newcomer],
    house: House | None = None,
) -> Outcome:
    """A campaign's first step, which cannot be undone (T6)."""
    house = clean_house(catalogue, completed(catalogue, house or standard_house(catalogue)))
    table = Table(catalogue, clean_name(title, "A title"), house)
    table, _ = seat_newcomers(table, chance, newcomers, 0)
    entry = Founded(table.title, tuple(seat.person for seat in table.seats))
    return Outcome(_started(table, chance, house.options), entry)


def standard_house(catalogue: Catalogue) -> House:
    return House(tuple(key for key, mechanic in catalogue.items() if mechanic.rules.standard))


def retitle(table: Table, chance: Chance, title: str) -> Outcome:
    title = clean_name(title, "A title")
    return Outcome(replace(table, title=title), Retitled(title))


def change_house(table: Table, chance: Chance, house: House) -> Outcome:
    catalogue = catalogue_of(table)
    kept = {
        key: each
        for key, each in house.options.items()
        if key in {*house.mechanics, *table.holdings}
    }
    house = replace(house, options={**table.house.options, **kept}, scenes=table.house.scenes)
    house = clean_house(catalogue, completed(catalogue, house))
    house = following_names(catalogue, table.house, house)
    old, new = _parts(completed(catalogue, table.house)), _parts(house)
    if old == new:
        raise Refusal("The house rules are already set that way.")
    changed = _started(replace(table, house=house), chance, house.mechanics)
    changed, effects = set_off(changed, chance, HouseChanging(table.house))
    return Outcome(
        changed, HouseChanged(tuple(p for p in new if new[p] != old.get(p, new[p])), effects)
    )


def clean_house(catalogue: Catalogue, house: House) -> House:
    """The house rules with their text tidied, or a refusal that names what is wrong."""
    if not (on := tuple(key for key in catalogue if key in house.mechanics)):
        raise Refusal("Keep at least one mechanic switched on.")
    options = {key: catalogue[key].rules.clean(house) for key in house.options}
    return replace(house, mechanics=on, options=options)


def renames(catalogue: Catalogue, before: House, after: House) -> dict[str, str]:
    both = (catalogue[key].rules for key in after.options if key in before.options)
    return {old: new for rules in both for old, new in rules.renames(before, after).items()}


def following_names(catalogue: Catalogue, before: House, after: House) -> House:
    """A rule that names a thing goes on meaning it, once it has another name."""
    names = renames(catalogue, before, after)
    return after.having(*(catalogue[k].rules.follow_names(after, names) for k in after.options))


def completed(catalogue: Catalogue, house: House) -> House:
    """Defaults are saved too, so that a new default never changes an old campaign."""
    kept = {*house.mechanics, *house.options, *standard_house(catalogue).mechanics}
    options = {key: house.of(each.rules.options) for key, each in catalogue.items() if key in kept}
    return replace(house, options=options)


def _parts(house: House) -> dict[str, object]:
    parts: dict[str, object] = {"mechanics": house.mechanics}
    for key, options in house.options.items():
        parts |= {f"{key}.{name}": value for name, value in asdict(options).items()}
    return parts | {"real_dice": house.real_dice}


def _started(table: Table, chance: Chance, mechanics: Iterable[str]) -> Table:
    for key in mechanics:
        if key not in table.holdings:
            table = table.having(catalogue_of(table)[key].rules.start(table, chance))
    return table
