import random
import sqlite3
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from proofs.model import NOON, Model, act, assert_balanced, founding, noon, play
from tablehand.catalogue import CATALOGUE
from tablehand.core.refusal import Refusal, Unbalanced
from tablehand.game import corrections
from tablehand.game.entries import Retitled
from tablehand.game.house import change_house, retitle
from tablehand.game.npcs import summon_npc
from tablehand.game.sessions import end_session
from tablehand.game.table import Outcome
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.mechanics.bullets.state import bullets_of, with_ledger
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.state import CustomMove
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.play.campaign import Campaign
from tablehand.store.errors import SaveFailed
from tests.houses import house
from tests.store.tampering import sql


@pytest.fixture
def campaign(tmp_path):
    path = tmp_path / "game.tablehand"
    with Campaign.create(path, founding(), chance=random.Random(0), clock=noon) as campaign:
        yield campaign


def on_disk(campaign):
    with Campaign.open(CATALOGUE, campaign.path, read_only=True) as reader:
        return reader.table


def test_an_action_is_on_disk_when_it_returns(campaign):
    before = campaign.table
    change = campaign.perform(give, 1, 2, count=2)
    assert (change.how, change.record[:3], change.before) == ("did", (2, NOON, 1), before)
    assert bullets_of(on_disk(campaign), 2) == 5


def test_the_file_is_set_up_for_a_power_cut(campaign):
    settings = ("synchronous", "fullfsync", "journal_mode")
    values = [campaign._file.db.execute(f"PRAGMA {each}").fetchone()[0] for each in settings]
    assert values == [3, 1, b"delete"]


def test_a_refusal_or_a_question_changes_nothing(campaign):
    before, dice = campaign.path.read_bytes(), campaign.chance.getstate()
    with pytest.raises(Refusal) as refusal:
        campaign.perform(give, 1, 2, 4)
    assert str(campaign.why_not(give, 1, 2, 4)) == str(refusal.value)
    assert campaign.why_not(deal) is None
    assert (campaign.path.read_bytes(), campaign.chance.getstate()) == (before, dice)


@pytest.mark.parametrize(
    "bug",
    [
        lambda table, _: Outcome(with_ledger(table, gm=1), Retitled("A Bullet from nowhere")),
        lambda table, _: Outcome(table, Retitled(None)),
        lambda table, _: Outcome(table, Retitled("Too long" * 9)),
    ],
)
def test_a_step_that_could_not_be_loaded_is_never_saved(campaign, bug):
    with pytest.raises(Unbalanced):
        campaign.perform(bug)
    assert (campaign.head, campaign.table) == (1, on_disk(campaign))


def test_house_rules_too_large_for_a_step_are_refused(campaign):
    text = "🤠" * 2000
    moves = tuple(CustomMove(str(n), text, 0, text, text, text) for n in range(140))
    with pytest.raises(Refusal, match="4 MB"):
        campaign.perform(change_house, house(campaign.table.house, moves=moves))


def test_redo_never_rolls_again_even_after_a_restart(campaign):
    did = campaign.perform(deal)
    dealt = campaign.table
    assert campaign.undo() == ("undid", did.record, dealt)
    campaign.close()
    with Campaign.open(CATALOGUE, campaign.path) as reopened:
        with pytest.raises(Refusal, match="nothing to undo"):
            reopened.undo()
        assert reopened.can_save()
        assert reopened.redo() == ("redid", did.record, did.before)
        assert reopened.table == dealt
        with pytest.raises(Refusal, match="nothing to redo"):
            reopened.redo()


def test_the_next_undo_and_redo_can_pass_over_secrets(campaign):
    def nearest(look):
        return [getattr(look(secrets), "number", None) for secrets in (True, False)]

    campaign.perform(summon_npc)
    assert nearest(campaign.next_undo) == [2, None]
    campaign.perform(give, 1, 2)
    campaign.perform(summon_npc)
    assert nearest(campaign.next_undo) == [4, 3]
    campaign.undo()
    assert nearest(campaign.next_redo) == [4, None]
    campaign.undo()
    campaign.undo()
    assert (nearest(campaign.next_undo), nearest(campaign.next_redo)) == ([None, None], [2, 3])


def test_the_log_comes_in_pages_and_stops_at_the_head(campaign):
    with campaign.batch():
        for number in range(9):
            campaign.perform(retitle, str(number))
        campaign.undo()
    pages = [campaign.records(before, 4) for before in (None, 99, 6, 2, 1)]
    numbers = [[record.number for record in page] for page in pages]
    assert numbers == [[9, 8, 7, 6], [9, 8, 7, 6], [5, 4, 3, 2], [1], []]
    assert campaign.table_at(3).title == "1"


def test_end_session_belongs_to_the_session_that_it_ends(campaign):
    for action in ((give, 1, 2), (end_session,), (end_session,), (give, 2, 1), (end_session,)):
        campaign.perform(*action)
    spans = [list(campaign.session_span(session)) for session in range(6)]
    assert spans == [[], [1, 2, 3], [4], [5, 6], [], []]
    assert [(r.session, table.session) for r, table in campaign.session_steps(3)] == [
        (3, 3),
        (3, 4),
    ]
    campaign.undo()
    assert list(campaign.session_span(3)) == [5]


def test_a_step_is_fixed_only_while_its_correction_stands(campaign):
    gift = campaign.perform(give, 1, 2).record
    campaign.perform(corrections.reverse, gift.number, gift.entry)
    assert [campaign.is_fixed(number) for number in (1, 2, 3)] == [False, True, False]
    campaign.undo()
    assert not campaign.is_fixed(2)
    campaign.perform(give, 3, 4)
    assert not campaign.is_fixed(2)


def test_a_batch_is_saved_whole_or_not_at_all(campaign):
    def two_gifts(count):
        with campaign.batch():
            campaign.perform(give, 1, 2)
            campaign.perform(give, 1, 2, count)

    with pytest.raises(Refusal):
        two_gifts(3)
    assert (campaign.head, campaign.table) == (1, on_disk(campaign))
    two_gifts(2)
    assert bullets_of(on_disk(campaign), 2) == 6


def test_a_reader_neither_writes_nor_holds_up_a_save(campaign):
    campaign.perform(give, 1, 2)
    with Campaign.open(CATALOGUE, campaign.path, read_only=True) as reader:
        steps = reader.session_steps(1)
        next(steps)
        campaign.perform(give, 1, 2)
        assert [record.number for record, _ in steps] == [2]
        with pytest.raises(SaveFailed, match="only for reading"):
            reader.undo()


def test_a_second_writer_cannot_overwrite_the_first(campaign):
    with Campaign.open(CATALOGUE, campaign.path) as second:
        campaign.perform(retitle, "First")
        for _ in range(2):
            with pytest.raises(SaveFailed, match="changed this campaign"):
                second.perform(retitle, "Second")
    with pytest.raises(SaveFailed, match="already there"):
        Campaign.create(campaign.path, founding())
    assert on_disk(campaign).title == "First"


def test_a_step_takes_under_a_kilobyte_and_house_rules_are_stored_once(campaign):
    rng = random.Random(0)
    moves = tuple(CustomMove(str(n), rng.randbytes(200).hex()) for n in range(20))
    campaign.perform(change_house, house(campaign.table.house, moves=moves))
    before = campaign.path.stat().st_size
    with campaign.batch():
        for action in ((deal,), *[(summon_npc,)] * 5):
            campaign.perform(*action)
        for turn in range(300):
            campaign.perform(make_move, turn % 6 + 1, 2, 0)
    assert (campaign.path.stat().st_size - before) / 306 < 1000
    assert sql(campaign.path, "SELECT number FROM houses") == [(1,), (2,)]


def test_a_long_history_takes_no_more_work_than_a_short_one(campaign, monkeypatch):
    """Counted in instructions of SQLite's machine, which no busy computer can change."""
    ticks, connect = [], sqlite3.connect

    def counting(*args, **kwargs):
        db = connect(*args, factory=Counting, **kwargs)
        db.set_progress_handler(None, 0)
        return db

    class Counting(sqlite3.Connection):
        def set_progress_handler(self, handler, every):
            super().set_progress_handler(lambda: ticks.append(1), 1)

    def work_after(steps):
        with Campaign.open(CATALOGUE, campaign.path) as game, game.batch():
            for action in (*[(retitle, "Long")] * steps, (end_session,), *[(retitle, "Now")] * 9):
                game.perform(*action)
        ticks.clear()
        with Campaign.open(CATALOGUE, campaign.path) as game:
            game.perform(retitle, "Again")
            game.undo()
            assert game.next_undo(False)
            assert not game.is_fixed(2)
            assert len(game.records(limit=20)) == 20
            assert len(list(game.session_steps(game.table.session))) == 9
        return len(ticks)

    monkeypatch.setattr(sqlite3, "connect", counting)
    assert 0 < work_after(30) == work_after(1000)


class Evenings(RuleBasedStateMachine):
    """Play, undo, redo and reopening, beside a model that is only a list and a pointer."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.model = Model(founding())
        self.campaign = Campaign.create(Path(self.folder.name, "game"), founding(), clock=noon)

    def teardown(self):
        self.campaign.close()
        self.folder.cleanup()

    @rule(seed=st.integers(0, 10**6))
    def one_action(self, seed):
        act(self.campaign, seed)
        act(self.model, seed)

    @rule(seed=st.integers(0, 10**6))
    def a_scene(self, seed):
        with self.campaign.batch():
            play(self.campaign, self.model, 8, seed)

    @rule(way=st.sampled_from(["undo", "redo"]), times=st.integers(1, 4))
    def travel(self, way, times):
        for _ in range(times):
            if getattr(self.campaign, f"next_{way}")(True):
                getattr(self.campaign, way)()
                getattr(self.model, way)()
            else:
                for game in (self.campaign, self.model):
                    with pytest.raises(Refusal):
                        getattr(game, way)()

    @rule()
    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign.open(CATALOGUE, self.campaign.path, clock=noon)

    @invariant()
    def is_the_model_and_balances(self):
        assert self.model.matches(self.campaign)
        assert_balanced(self.campaign.table)


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=12, stateful_step_count=25)
