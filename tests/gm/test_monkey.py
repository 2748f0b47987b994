import pytest

from proofs import monkey
from tablehand.catalogue import CATALOGUE
from tablehand.games.game import shipped_games
from tablehand.mechanics.bullets.gm.tab import BulletsTab
from tablehand.play.campaign import Campaign


def test_random_keys_clicks_and_menus(qapp, tmp_path):
    figures = monkey.run(tmp_path, 800, seed=1, games=())
    assert figures["steps that it did"] > 20
    assert figures["choices from the Campaign menu"] > 0


def test_it_plays_every_game(qapp, tmp_path):
    games = len(shipped_games(CATALOGUE))
    figures = monkey.run(tmp_path, 30 * games, seed=2)
    assert figures["games"] == games
    assert {"steps of tokens", "steps of turns"} <= figures.keys()


def test_it_notices_a_secret_note_that_goes_out_with_a_seats_spend(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(BulletsTab, "_remarks", lambda tab, _: ("", tab.secret_note.text()))
    monkeypatch.setattr(monkey, "KEYS", ["Ctrl+1", "Esc", "S", "Ctrl+Z"])
    with pytest.raises(AssertionError, match="the table sees a secret"):
        monkey.run(tmp_path, 800, seed=1, games=())


def test_it_notices_a_lost_step(qapp, tmp_path, monkeypatch):
    def forgetful(campaign, close=Campaign.close):
        if campaign.can_save() and campaign.head > 1:
            campaign.undo()
        close(campaign)

    monkeypatch.setattr(Campaign, "close", forgetful)
    with pytest.raises(AssertionError, match="has lost a step"):
        monkey.run(tmp_path, 5, seed=1, games=())
