"""What every mechanic is held to: alone in its catalogue, among the others, switched off, and
as each game that comes with the app sets it up."""

import random
import shutil
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize

from proofs.model import assert_balanced, founding, noon
from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal
from tablehand.game.base import Effect
from tablehand.game.books import check_books
from tablehand.game.house import change_house
from tablehand.game.log import found_in, people
from tablehand.game.table import House
from tablehand.game.words import line, step_name
from tablehand.games.game import shipped_games
from tablehand.phones.offers import Meaning, answers_to
from tablehand.phones.parts import Amend, Perform, Sight
from tablehand.play.campaign import Campaign
from tablehand.public.build import public_view
from tablehand.public.feed import PublicFeed
from tablehand.public.moments import moment_of
from tablehand.public.view import Centrepiece, Held
from tablehand.screen.playback import Playback
from tests.mechanics.candles.candles import CANDLES
from tests.mechanics.hands import any_choices, as_sent
from tests.public.twins import other_entry, other_secrets
from tests.random_play import random_action, share_of

# To hold another mechanic to all of this, add it here. It needs tests/mechanics/<key>/play.py.
MECHANICS = [*CATALOGUE.values(), CANDLES]

SIZE = QSize(480, 270)
FEWEST_STEPS, MOST_STEPS = 250, 10_000
GAMES, GAME_STEPS = {game.key: game.house for game in shipped_games(CATALOGUE)}, 120


class Evening(NamedTuple):
    mechanic: object
    off: bool
    catalogue: dict
    path: object
    records: list  # oldest first
    tables: list  # after each record
    start: int  # from this place in the lists on, the mechanic is on or off as named
    due: set  # the kinds of entry and effect that it must have met

    def steps(self):
        entries = (record.entry for record in self.records[self.start + 1 :])
        return zip(pairwise(self.tables[self.start :]), entries, strict=True)


def own_kinds(mechanic):
    """Those that the table can see."""
    unseen = getattr(share_of(mechanic.key), "ALWAYS_SECRET", set())
    return {*mechanic.rules.entries, *mechanic.rules.effects} - unseen


def kinds_in(entry):
    return {type(entry), *map(type, found_in(entry, Effect))}


def actions(campaign, rng, by_the_book):
    """Legal ones, which leave the same mechanics switched on, or every house rule as it is."""
    past = []
    while True:
        rule, args, kwargs = random_action(campaign.table, rng, past[-20:])
        on = campaign.table.house.mechanics
        if rule is not change_house or (not by_the_book and args[0].mechanics == on):
            with suppress(Refusal):
                record = campaign.perform(rule, *args, **kwargs).record
                past.append((record.number, record.entry))
                yield record


@pytest.fixture(
    scope="module",
    params=[(each, how) for each in MECHANICS for how in ("alone", "with the others", "off")]
    + [(CATALOGUE[house.mechanics[0]], key) for key, house in GAMES.items()],
    ids=lambda param: f"{param[0].key} {param[1]}",
)
def evening(request, tmp_path_factory):
    """Random play in a real file, until the table has seen every kind of entry and effect."""
    mechanic, how = request.param
    catalogue = {each.key: each for each in ([mechanic] if how == "alone" else MECHANICS)}
    path, rng = tmp_path_factory.mktemp("every") / "evening.tablehand", random.Random(how)
    outcome = founding(catalogue=catalogue, house=GAMES.get(how, House(tuple(catalogue))))
    due = set() if how in ("off", *GAMES) else own_kinds(mechanic)
    waiting, start, fewest = set(due), 0, GAME_STEPS if how in GAMES else FEWEST_STEPS
    with Campaign.create(path, outcome, chance=rng, clock=noon) as campaign, campaign.batch():
        records, tables = campaign.records(), [campaign.table]
        for record in actions(campaign, rng, how in GAMES):
            records.append(record)
            tables.append(campaign.table)
            waiting -= set() if record.entry.secret else kinds_in(record.entry)
            if how == "off" and len(records) == 100:  # so that it has something to keep
                others = tuple(key for key in catalogue if key != mechanic.key)
                house = replace(campaign.table.house, mechanics=others)
                records.append(campaign.perform(change_house, house).record)
                tables.append(campaign.table)
                start = 100
            if len(records) >= (MOST_STEPS if waiting else start + fewest):
                break
    return Evening(mechanic, how == "off", catalogue, path, records, tables, start, due)


def test_the_books_balance_after_every_step(evening):
    for table in evening.tables:
        assert evening.mechanic.key in table.holdings
        assert_balanced(table)
        check_books(table)


def test_it_acts_and_shows_only_while_it_is_on(evening):
    key = evening.mechanic.key
    acted = any(entry.mechanic == key for _, entry in evening.steps())
    views = (public_view(after) for (_, after), _ in evening.steps())
    shown = any(
        each.mechanic == key for view in views for each in found_in(view, Held | Centrepiece)
    )
    assert acted == shown == (not evening.off)


def test_undo_and_redo_are_exact(evening, tmp_path):
    path = shutil.copy(evening.path, tmp_path / "copy.tablehand")
    with Campaign.open(evening.catalogue, path) as campaign, campaign.batch():
        for table in evening.tables[-2::-1]:
            campaign.undo()
            assert campaign.table == table
        for record, table in zip(evening.records[1:], evening.tables[1:], strict=True):
            assert (campaign.redo().record, campaign.table) == (record, table)


def test_every_kind_of_entry_and_effect_comes_back_from_the_file(evening):
    with Campaign.open(evening.catalogue, evening.path, read_only=True) as campaign:
        records = campaign.records(limit=MOST_STEPS)[::-1]
        assert records == evening.records
        assert [campaign.table_at(record.number) for record in records] == evening.tables
        assert campaign.notice is None
    met = {kind for record in records for kind in kinds_in(record.entry)}
    assert evening.due - met == set()


def test_every_entry_has_a_line_a_step_name_and_a_moment(qapp, evening):
    catalogue, painted = evening.catalogue, set()
    for (_, table), entry in evening.steps():
        assert line(catalogue, entry, True)
        assert step_name(catalogue, entry)
        assert bool(line(catalogue, entry, False)) != entry.secret
        if not entry.secret:
            moment = moment_of(entry, table)
            assert moment.headline or moment.verdict
            assert moment.line
            if (kinds_in(entry) & own_kinds(evening.mechanic)) - painted:
                painted |= kinds_in(entry)
                staged, bare = (Playback(catalogue, public_view(table, m)) for m in (moment, None))
                assert staged.render(SIZE) != bare.render(SIZE)
    assert evening.due - painted == set()


def test_other_secrets_give_the_same_view_words_and_pixels(qapp, evening):
    catalogue, rng, painted = evening.catalogue, random.Random(0), set()
    ours, theirs = PublicFeed(), PublicFeed()
    founded = evening.tables[0].house.mechanics
    watched = [evening.mechanic] if CANDLES.key in founded else map(catalogue.get, founded)
    in_view = {kind for each in watched for kind in own_kinds(each)}
    for (before, table), entry in evening.steps():
        twin, twin_entry = other_secrets(table, rng), other_entry(catalogue, entry, rng)
        ours.did(entry, table)
        assert step_name(catalogue, entry) == step_name(catalogue, twin_entry)
        if entry.secret:
            assert public_view(table) == public_view(before)
        else:
            theirs.did(twin_entry, twin)
            assert line(catalogue, entry, False) == line(catalogue, twin_entry, False)
        assert ours.view(table) == theirs.view(twin)
        for words in (catalogue[key].words for key in table.house.mechanics):
            assert words.books(table, False) == words.books(twin, False)
        if not painted or (kinds_in(entry) & in_view) - painted:
            painted |= kinds_in(entry)
            one, other = (Playback(catalogue, v) for v in (ours.view(table), theirs.view(twin)))
            for instant in (0.4, 5):
                assert one.render(SIZE, instant) == other.render(SIZE, instant)
            one.rest()
            other.rest()
            assert one.render(SIZE) == other.render(SIZE)


def sights(evening, rng):
    """After each step, what phones are shown of the evening and of one with other secrets.

    Seats are called at random, and every step that can be is withheld and told bit by bit.
    """
    feeds = PublicFeed(), PublicFeed()
    for number, ((before, table), entry) in enumerate(evening.steps(), 1):
        twin_entry = other_entry(evening.catalogue, entry, rng)
        runs = (
            (before, table, entry),
            (*(other_secrets(t, rng) for t in (before, table)), twin_entry),
        )
        shares = [share_of(key) for key in table.house.mechanics]
        here = [seat.id for seat in table.seats if seat.here]
        calls = [(rng.choice(here), s.a_call(rng)) for s in shares if here and hasattr(s, "a_call")]
        part = entry.mechanic and not entry.secret and table.catalogue[entry.mechanic].public
        for feed, (was, now, did) in zip(feeds, runs, strict=True):
            if part and any(part.glimpses(entry, table)):
                feed.withhold(number, did, was, now, next(people(entry)).id)
            elif did is entry or not entry.secret:
                feed.did(did, now, number)
            for seat, call in calls:
                feed.call(seat, call, feed.known(now))
        while True:
            yield [
                Sight(f.known(now), f.view(now), f.calls, f.telling, recent=f.recent)
                for f, (_, now, _) in zip(feeds, runs, strict=True)
            ]
            if not feeds[0].withheld:
                break
            for feed in feeds:
                feed.reveal()


def parts_and_seats(evening, sight, rng):
    """The mechanic's own, or all of a game's, for one seat."""
    on = sight.table.house.mechanics
    keys = {evening.mechanic.key} & set(on) if CANDLES.key in evening.catalogue.keys() & on else on
    seats = rng.sample(sight.table.seats, min(1, len(sight.table.seats)))
    return [(evening.catalogue[key].phone, seat) for key in keys for seat in seats]


def test_other_secrets_give_the_same_panels_and_offers(evening):
    rng, compared = random.Random(0), 0
    for ours, theirs in sights(evening, rng):
        for part, seat in parts_and_seats(evening, ours, rng):
            assert as_sent(part, ours, seat.id) == as_sent(part, theirs, seat.id)
            compared += 1
        for held in (held for plaque in ours.view.plaques for held in plaque.holdings):
            assert all(heap.name for heap in evening.catalogue[held.mechanic].phone.heaps(held))
    assert compared or evening.off


def test_an_offer_is_done_or_plainly_refused_and_only_for_its_own_seat(evening):
    rng, done, refused = random.Random(0), 0, []
    for sight, _ in sights(evening, rng):
        for part, seat in parts_and_seats(evening, sight, rng):
            offers = part.offers(sight, seat.id)
            meanings = {Meaning.of(seat.id, "", offer) for offer in offers}
            assert len({each.key for each in meanings}) == len(offers)
            assert all(offer.why.endswith(".") for offer in offers if offer.why)
            assert sum(offer.role == "main" for offer in offers) <= 1
            for offer in (each for each in offers if seat.here and not each.why):
                answers = answers_to(offer.choices, any_choices(offer.choices, rng))
                if offer.choose:
                    assert isinstance(offer.choose(answers), Amend)
                try:
                    if not isinstance(taken := offer.take(answers), Perform):
                        continue
                    after, entry = taken.rule(sight.table, rng)
                except Refusal as refusal:
                    refused.append((offer, str(refusal)))
                    continue
                check_books(after)
                assert not entry.secret
                acted_for = getattr(share_of(entry.mechanic), "acted_for", lambda *_: None)
                named = next((person.id for person in people(entry) if person.is_seat), seat.id)
                assert (acted_for(sight.table, entry) or named) == seat.id
                done += 1
    assert done or evening.off
    # Only what the player chose can be at fault. Otherwise it should have been disabled.
    assert [(o.label, why) for o, why in refused if not (o.choices and why.endswith("."))] == []
