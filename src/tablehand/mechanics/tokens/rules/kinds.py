"""What makes a kind of token sound, and what a change of kinds does to the holdings."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.core.text import check_list, clean_name, isolated, one_line
from tablehand.game.base import GM
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.rules.actions import bring_to
from tablehand.mechanics.tokens.rules.events import Gains, carry_out
from tablehand.mechanics.tokens.shown import LONGEST_NAME
from tablehand.mechanics.tokens.state import (
    MOST_CHANGES,
    MOST_EVENTS,
    MOST_HELD,
    MOST_KINDS,
    PARTY,
    SIDES,
    Bowl,
    Bowls,
    Changes,
    NamedEvent,
    TokenKind,
    TokenUse,
    forerunner,
    holders_of,
    kinds_of,
    with_bowl,
)
from tablehand.mechanics.tokens.words import SIDE_NAMES

HIGHEST_COST = 99


def clean_kinds(kinds: Sequence[TokenKind]) -> tuple[TokenKind, ...]:
    within(len(kinds), 1, MOST_KINDS, "The number of kinds of token")
    cleaned = tuple(map(_cleaned, kinds))
    check_list([kind.look.name for kind in cleaned], "tokens")
    check_list([kind.key for kind in cleaned], "tokens")
    return cleaned


def follow_kinds(table: Table, before: Sequence[TokenKind]) -> tuple[Table, Gains]:
    """Holdings stay, trimmed to the caps. A new holder gets its start and deal."""
    old_bowls, kinds = table.of(Bowls).by_kind, kinds_of(table)
    olds = {kind.key: forerunner(kind, kinds, before) for kind in kinds}
    table = table.having(table.of(Bowls), by_kind={kind.key: Bowl() for kind in kinds})
    if not any(olds.values()):  # another game altogether, which has not been dealt
        table = table.having(table.of(Bowls), dealt=False, dealt_to=())
    for kind in kinds:
        if old := olds[kind.key]:
            bowl = old_bowls[old.key]
            table = with_bowl(table, kind, Bowl(own=bowl.own if "seats" in kind.caps else {}))
            for holder in holders_of(table, kind):
                had = bowl.party if isinstance(holder, str) else bowl.held.get(holder, 0)
                table, _ = bring_to(table, kind, holder, had)

    def fresh(kind: TokenKind, changes: Changes) -> Changes:
        old = olds[kind.key]
        return tuple(each for each in changes if not (old and each.side in old.caps))

    bowls, tonight = table.of(Bowls), [npc.id for npc in table.npcs if npc.appeared]
    unmet = tuple(each for each in tonight if each not in bowls.npcs_met)
    table = table.having(bowls, npcs_met=bowls.npcs_met + unmet)
    everyone: list[Holder] = [*(s.id for s in table.seats), PARTY, GM.id, *bowls.npcs_met, *unmet]
    table, started = carry_out(table, lambda kind: fresh(kind, kind.start), everyone)
    late: list[Holder] = [*bowls.dealt_to, PARTY, GM.id, *tonight] if bowls.dealt else [*tonight]
    table, dealt = carry_out(table, lambda kind: fresh(kind, kind.deal), late, dealing=True)
    return table, started + dealt


def _cleaned(kind: TokenKind) -> TokenKind:
    name = _token_name(kind.look.name, "A token's name")
    plural = _token_name(kind.look.plural, f"The plural of {isolated(name)}")
    if not kind.caps:
        raise Refusal(
            f"Someone must hold {isolated(plural)}: the seats, the party, the GM or NPCs."
        )
    if kind.crosses and "gm" not in kind.caps:
        raise Refusal(
            f"Spent {isolated(plural)} cannot go to the other side, as the GM holds none."
        )

    def checked(changes: Changes) -> Changes:
        within(len(changes), 0, MOST_CHANGES, "The number of changes in an event")
        for change in changes:
            if change.side not in kind.caps:
                who = SIDE_NAMES[change.side]
                raise Refusal(
                    f"An event changes {isolated(plural)} for {who}, who cannot hold any."
                )
            for number in (change.amount, change.per_seat):
                within(number, 0, MOST_HELD, "An event's amount")
        return changes

    within(len(kind.events), 0, MOST_EVENTS, "The number of a token's own events")
    events = [
        NamedEvent(clean_name(e.name, "An event's name"), checked(e.changes)) for e in kind.events
    ]
    uses = [
        TokenUse(clean_name(each.name, "A use"), within(each.cost, 1, HIGHEST_COST, "A use's cost"))
        for each in kind.uses
    ]
    check_list([each.name for each in events], "events")
    check_list([each.name for each in uses], "uses")
    for changes in (kind.start, kind.deal, kind.seat_joker, kind.foe_joker):
        checked(changes)
    return replace(
        kind,
        look=replace(kind.look, name=name, plural=plural),
        caps={s: within(kind.caps[s], 0, MOST_HELD, "A cap") for s in SIDES if s in kind.caps},
        events=tuple(events),
        uses=tuple(uses),
    )


def _token_name(text: str, what: str) -> str:
    return clean_name(one_line(text, LONGEST_NAME, what), what)
