"""Twelve phones play against the real app, while connections are cut and the app is killed."""

import os
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from proofs.model import assert_balanced, start
from proofs.players import Player
from tablehand.catalogue import CATALOGUE
from tablehand.game.base import GM
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.table import House
from tablehand.mechanics.decks.shown import MoveCall
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tests.phones.client import PATIENCE
from tests.random_play import Picker, share_of

SEATS = range(1, 13)
LIFE = (20, 180)  # acknowledged actions before a kill
GM_EVERY = 150  # ms


def run(folder, count, seed, app=None):
    rng, data = random.Random(seed), DataFolder(CATALOGUE, folder)
    cast = [Newcomer(f"Player {seat}") for seat in SEATS]
    founding = start_campaign(CATALOGUE, rng, "A crowded table", cast, House(tuple(CATALOGUE)))
    with data.create(founding) as campaign:
        history = campaign.records()
    players = [Player(seat, random.Random(f"{seed}-{seat}")) for seat in SEATS]
    figures = Counter()
    while (left := count - figures["acknowledged actions, all found once"]) > 0:
        actions = min(left, rng.randint(*LIFE))
        _live(app or open_the_app, folder, players, actions, rng)
        assert not (log := folder / "tablehand.log").exists(), log.read_text("utf-8")
        with Campaign.open(CATALOGUE, data.last(), read_only=True) as campaign:
            assert_balanced(campaign.table)
            records = campaign.records(limit=campaign.head)[::-1]
        assert records[: len(history)] == history, "a restart lost or changed an earlier step"
        new, history = records[len(history) :], records
        for player in players:
            figures += player.settle_up([each.entry for each in new if each.actor == player.seat])
        figures["steps of the GM in between"] += sum(each.actor == GM.id for each in new)
        figures["kills"] += 1
    return figures


def _live(app, folder, players, actions, rng):
    """One launch, which is killed in mid-play after about that many actions."""
    killed = Event()
    with ThreadPoolExecutor(len(players)) as pool, ExitStack() as ending:
        child = ending.enter_context(start(app, folder, rng.getrandbits(32)))
        ending.callback(child.kill)
        ending.callback(killed.set)
        address = child.stdout.readline().decode().strip()
        assert address, "the app did not start"
        for player in players:
            player.come_back(address)
        playing = [pool.submit(player.play, killed) for player in players]
        done, deadline = 0, time.monotonic() + PATIENCE
        while done < actions and not any(each.done() for each in playing):
            time.sleep(0.01)
            if (now := sum(len(player.acknowledged) for player in players)) > done:
                done, deadline = now, time.monotonic() + PATIENCE
            assert time.monotonic() < deadline, "play has stopped"
        time.sleep(rng.uniform(0, 0.1))
        assert child.poll() is None, "the app died by itself"
    for each in playing:
        each.result()


def open_the_app(folder, seed):
    """As the command does, with a GM at the window."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtCore import QTimer

    from tablehand.cli.commands import main
    from tablehand.shell.shell import Shell

    rng = random.Random(seed)

    def start_with_a_gm(shell, *args, start=Shell.start):
        start(shell, *args)
        timer = QTimer(shell, interval=GM_EVERY)
        timer.timeout.connect(lambda: _run_the_game(shell.workspace, rng))
        timer.start()

    Shell.start = start_with_a_gm
    sys.exit(main(["--data-dir", folder, "--phones", "127.0.0.1:0"]))


def _run_the_game(workspace, rng):
    link = workspace.window.joining.desk.link
    for request in link.requests:
        link.admit(request.id)
    play_as_gm(workspace.ui, rng)


def play_as_gm(ui, rng):
    """Calls a move or plays any mechanic, which keeps the players supplied."""
    if rng.random() < 0.25:
        ui.screen.call(rng.choice(ui.table.seats).id, MoveCall(danger=rng.randint(1, 3)))
        return
    picks = share_of(rng.choice(list(CATALOGUE))).picks(Picker(ui.table, rng, ()))
    weights, makers = zip(*picks, strict=True)
    rule, args, kwargs = rng.choices(makers, weights)[0]()
    ui.play.act(rule, *args, **kwargs)
