"""Watches the monkey play, and holds the files and the table screen to what it saw."""

import random

from proofs.model import assert_balanced
from tablehand.catalogue import CATALOGUE
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tablehand.recap.export import export
from tablehand.shell.sample import looked_at
from tablehand.store.formats.schema import SUFFIX

SECRET = "qzq"  # the monkey has no other way to type these letters


class Witness:
    def __init__(self, data, files, seed, figures):
        self._data, self._files, self._figures = data, files, figures
        self._chance = random.Random(seed)
        self._ui = self._name = None
        self._shown = {}  # by file name, the last step's number and table
        self._before_restores = []
        self._only_seen = set()  # the games' samples, which go unless they are played in

    def look(self, shell):
        if not shell.workspace:
            return
        if (ui := shell.workspace.ui) is not self._ui:
            self._ui = ui
            ui.play.changed.connect(self._changed)
            self._changed(None)
        assert_balanced(ui.table)
        self._check_view()

    def check_files(self):
        """Once the app has closed."""
        for name, step in self._shown.items():
            paths = [self._data / place / name for place in ("campaigns", "bin")]
            assert name in self._only_seen or _any_holds(paths, step), f"{name} has lost a step"
        backups = list((self._data / "backups").glob(f"*{SUFFIX}"))
        for step in self._before_restores:
            assert _any_holds(backups, step), "a restore has lost a step"
        for place, path in enumerate(sorted(self._data.glob(f"*/*{SUFFIX}"))):
            with Campaign.open(CATALOGUE, path, read_only=True) as campaign:
                export(campaign, self._files / f"log-{place}.csv")
            self._figures["files reopened"] += 1
        for path in (*self._files.glob("*.csv"), *self._files.glob("*.md")):
            assert SECRET not in path.read_text("utf-8"), f"{path.name} holds a secret"

    def _changed(self, change):
        campaign = self._ui.campaign
        self._check_view()
        if change:
            self._only_seen.discard(campaign.path.name)
            self._figures[f"steps that it {change.how}"] += 1
            if change.how == "did" and change.record.entry.mechanic:
                self._figures[f"steps of {change.record.entry.mechanic}"] += 1
            if change.how == "did" and SECRET in repr(change.record.entry):
                self._figures["secrets saved"] += 1
        elif campaign.path.parent.name == "backups":  # on show while it is restored
            self._before_restores.append(self._shown.pop(self._name))
            self._figures["restores"] += 1
            return
        else:
            campaign.chance = self._chance
            step = self._shown.get(campaign.path.name)
            assert not step or _holds(campaign, step), f"{campaign.path.name} has lost a step"
            self._figures["campaigns opened"] += 1
            if not step and campaign.path in looked_at(DataFolder(CATALOGUE, self._data)):
                self._only_seen.add(campaign.path.name)
        self._name = campaign.path.name
        self._shown[self._name] = campaign.head, campaign.table

    def _check_view(self):
        assert SECRET not in repr(self._ui.screen.playback.view), "the table sees a secret"


def _holds(campaign, step):
    """It may have gone on since: renaming it in the list is a step."""
    number, table = step
    return campaign.head >= number and campaign.table_at(number) == table


def _any_holds(paths, step):
    for path in filter(lambda each: each.exists(), paths):
        with Campaign.open(CATALOGUE, path, read_only=True) as campaign:
            if _holds(campaign, step):
                return True
    return False
