"""Mutated saves: each opens right, says what it lost, or is refused clearly and left untouched."""

import random
import shutil
import time
from collections import Counter
from pathlib import Path

from proofs.model import Model, assert_balanced, founding, played
from tablehand.catalogue import CATALOGUE
from tablehand.core.slices import at_once
from tablehand.game.house import retitle
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.store.errors import Damaged, SaveFailed, TooNew
from tablehand.store.formats import schema
from tests.saves.make import save_of

PAGE = 4096
VERSION = slice(60, 64)  # where SQLite's header holds the format
SAVES = (0, 12, 40, 90)  # actions in each


def run(folder, count, seed):
    rng, figures, slowest = random.Random(seed), Counter(), 0
    saves = [_save(DataFolder(CATALOGUE, folder / "originals"), actions, seed) for actions in SAVES]
    saves += [_sample(folder, version) for version in range(1, schema.FORMAT)]
    data = DataFolder(CATALOGUE, folder / "data")
    for turn in range(count):
        content, model = rng.choice(saves)
        figures[f"mutations of format {content[VERSION.stop - 1]}"] += 1
        mutate, mutant = rng.choice(MUTATIONS), bytearray(content)
        while mutant == content:
            mutate(mutant, rng)
            mutate = rng.choice(MUTATIONS)
        path, began = folder / f"{turn}.tablehand", time.perf_counter()
        path.write_bytes(mutant)
        try:
            figures[f"imported: {_imported(data, path, model)}"] += 1
            verdict = _judged(path, model, read_only=True)
            assert path.read_bytes() == mutant, "reading changed the file"
            opened = _judged(path, model)
            assert opened == verdict, "it reads one way and opens another"
            _assert_only_upgraded(path.read_bytes(), mutant, opened)
            figures[f"opened: {opened}"] += 1
            figures[f"played on: {_played_on(data, path)}"] += 1
        except Exception as error:
            error.add_note(f"mutation {turn} of seed {seed}")
            raise
        slowest = max(slowest, time.perf_counter() - began)
        path.unlink()
    return {**figures, "mutations": count, "slowest, in ms": round(slowest * 1000)}


def _save(folder, actions, seed):
    campaign, model = played(folder, actions, seed + actions)
    with campaign:
        for _ in range(min(model.head - 1, 2)):
            campaign.undo()
            model.undo()
    return campaign.path.read_bytes(), model


def _sample(folder, version):
    """tests/store/test_format.py holds what is read here against what its own release read."""
    path, model = Path(shutil.copy(save_of(version), folder)), Model(founding())
    with Campaign.open(CATALOGUE, path) as campaign:
        model.head = campaign.head
        while campaign.next_redo(True):
            campaign.redo()
        model.steps = _steps(campaign)
    return save_of(version).read_bytes(), model


def _steps(campaign):
    sessions = range(1, campaign.table.session + 1)
    return [step for session in sessions for step in campaign.session_steps(session)]


def _assert_only_upgraded(after, before, verdict):
    if verdict == "refused" or int.from_bytes(before[VERSION]) == schema.FORMAT:
        assert after == before, "opening changed the file"
    else:
        # The first page lists the tables, and new ones go at the end.
        assert after[PAGE : len(before)] == before[PAGE:], "an upgrade changed the old tables"


def _refused(error):
    assert "campaign" in str(error), error
    assert "\n" not in str(error)
    return "refused"


def _imported(data, path, model):
    try:
        copy = data.import_file(path)
    except (Damaged, TooNew) as error:
        assert data.campaigns() == []
        return _refused(error)
    verdict = _judged(copy, model)
    assert verdict != "refused"
    copy.unlink()
    return verdict


def _judged(path, model, read_only=False):
    try:
        campaign = Campaign.open(CATALOGUE, path, read_only=read_only)
    except (Damaged, TooNew) as error:
        return _refused(error)
    with campaign:
        assert campaign.table == model.steps[campaign.head - 1][1]
        assert campaign.head == model.head or campaign.notice, "the table moved without a word"
        assert_balanced(campaign.table)
        steps = _steps(campaign)
        assert all(step == model.steps[step[0].number - 1] for step in steps), "a step is misread"
        records = campaign.records(limit=len(model.steps))
        assert all(each == model.steps[each.number - 1][0] for each in records)
        if len(steps) == len(records) == campaign.head and model.matches(campaign):
            return "exactly right"
        assert campaign.notice, "a step was lost without a word"
        return "right, with a notice of what was lost"


def _played_on(data, path):
    try:
        campaign = Campaign.open(CATALOGUE, path)
    except (Damaged, TooNew):
        return "refused"
    with campaign:
        try:
            campaign.perform(retitle, "Played on")
            verdict = "saved"
        except SaveFailed:
            moving = campaign.move_to(data.path.with_name("elsewhere.tablehand"))
            assert at_once(moving), "history is lost"
            campaign.perform(retitle, "Played on")
            verdict = "saved in a copy elsewhere"
    with Campaign.open(CATALOGUE, campaign.path) as reopened:
        assert reopened.table == campaign.table, "an acknowledged action is lost"
    return verdict


def _flip_bit(content, rng):
    content[rng.randrange(len(content))] ^= 1 << rng.randrange(8)


def _scatter(content, rng):
    for _ in range(rng.randint(2, 30)):
        _flip_bit(content, rng)


def _garble_header(content, rng):
    content[rng.randrange(108)] = rng.randrange(256)


def _garble_page_start(content, rng):
    """Where SQLite keeps a page's kind and its pointers."""
    content[rng.randrange(0, len(content), PAGE) + rng.randrange(24)] = rng.randrange(256)


def _garble_page_end(content, rng):
    """Where the rows of a nearly empty page lie: the position, house rules and inner keys."""
    content[rng.randrange(0, len(content), PAGE) + PAGE - rng.randint(1, 60)] = rng.randrange(256)


def _overwrite(content, rng):
    start, size = rng.randrange(len(content)), rng.choice((4, 64, 512, PAGE))
    size = len(content[start : start + size])
    content[start : start + size] = rng.choice((bytes(size), rng.randbytes(size)))


def _misplace_page(content, rng):
    source, target = rng.sample(range(0, len(content), PAGE), 2)
    content[target : target + PAGE] = content[source : source + PAGE]


def _cut_off(content, rng):
    del content[rng.randrange(0, len(content), rng.choice((1, PAGE))) :]


def _shift(content, rng):
    start = rng.randrange(len(content) + 1)
    content[start : start + rng.randrange(9)] = rng.randbytes(rng.choice((1, 7, PAGE)))


MUTATIONS = (
    _flip_bit,
    _scatter,
    _garble_header,
    _garble_page_start,
    _garble_page_end,
    _overwrite,
    _misplace_page,
    _cut_off,
    _shift,
)
