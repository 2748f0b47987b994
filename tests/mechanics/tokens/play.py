"""Tokens in random play."""

from msgspec.structs import replace

from tablehand.game.base import GM
from tablehand.mechanics.tokens.entries import TokensSpent
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, event_names, hold_event
from tablehand.mechanics.tokens.rules.hooks import OwnNumbers
from tablehand.mechanics.tokens.state import (
    PARTY,
    Bowls,
    holders_of,
    is_secret,
    kinds_of,
    side_of,
    with_count,
)
from tests.mechanics.tokens.kinds import BENNY, FEAR, HOPE, POINT, STORY
from tests.random_play import do

GAMES = (
    (BENNY, POINT),
    (HOPE, FEAR, POINT),
    (STORY, replace(BENNY, secret=True)),
    (replace(STORY, secret=True), replace(FEAR, secret=True), HOPE, POINT, BENNY),
)


def picks(pick):
    table, one = pick.table, pick.one
    kind = one(kinds_of(table))

    def holder():
        return one((pick.seat().id, one(holders_of(table, kind) or [GM.id])))

    uses = ["", *(each.name for each in kind.uses)]
    return [
        (10, lambda: do(spend_tokens, kind.key, holder(), one(uses))),
        (8, lambda: do(award_tokens, kind.key, holder(), one((1, 1, 2)))),
        (2, lambda: do(give_tokens, kind.key, (s := pick.seat()).id, pick.other(s).id)),
        (0.2 if table.of(Bowls).dealt else 5, lambda: do(deal_tokens)),
        (1, lambda: do(hold_event, one(event_names(table) or ["Dawn"]))),
    ]


def option_changes(pick, options):
    return [{"kinds": each} for each in GAMES]


def on_editing(pick, seat):
    return [OwnNumbers({pick.one(kinds_of(pick.table)).key: pick.one((None, 1))})]


def other_secrets(table, rng):
    bowls, cast = table.of(Bowls), {npc.id for npc in table.npcs}  # which has lost its hidden NPCs
    by_kind = {
        key: replace(bowl, held={n: c for n, c in bowl.held.items() if n >= 0 or n in cast})
        for key, bowl in bowls.by_kind.items()
    }
    met = tuple(each for each in bowls.npcs_met if each in cast)
    table = table.having(bowls, by_kind=by_kind, npcs_met=met)
    for kind in kinds_of(table):
        for holder in holders_of(table, kind):
            if is_secret(table, kind, holder):
                count = rng.randrange(min(5, kind.cap(side_of(holder))) + 1)
                table = with_count(table, kind, holder, count)
    return table


def other_part(part, rng):
    if isinstance(part, TokensSpent) and part.paid.who and not part.paid.who.is_seat:
        return replace(part, use="A plot")
    return part


def assert_balanced(table):
    for kind in kinds_of(table):
        bowl = table.of(Bowls).by_kind[kind.key]
        for holder, count in [*bowl.held.items(), *([(PARTY, bowl.party)] * bool(bowl.party))]:
            assert 0 < count <= (kind.caps[side_of(holder)] or 999)
