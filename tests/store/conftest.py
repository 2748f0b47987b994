import pytest

from proofs.model import played
from tablehand.catalogue import CATALOGUE
from tablehand.play.folder import DataFolder


@pytest.fixture
def folder(tmp_path):
    return DataFolder(CATALOGUE, tmp_path / "Données de l'été #1 100%")


@pytest.fixture
def game(folder):
    """An open campaign with forty actions behind it, and its model."""
    campaign, model = played(folder, 40)
    with campaign:
        yield campaign, model


@pytest.fixture
def save(game):
    """The same, closed: its path and its model."""
    game[0].close()
    return game[0].path, game[1]
