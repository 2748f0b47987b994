from tests.store.conftest import folder, game

__all__ = ["folder", "game"]
