"""`tablehand --self-test`: plays each mechanic in the real windows, in a temporary folder."""

import random
import sys
import tempfile
from pathlib import Path

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.table import House
from tablehand.mechanics.bullets.state import bullets_of
from tablehand.mechanics.decks.state import deck_of
from tablehand.mechanics.fate.state import chips_of
from tablehand.mechanics.tokens.state import count_of, kinds_of
from tablehand.mechanics.turns.state import Fight
from tablehand.shell.system.start import start_qt


class _Failed(Exception):
    pass


def run() -> int:
    start_qt()
    # An exception in a slot or a paint never reaches the caller, so it is caught here.
    bugs: list[BaseException] = []
    hook, sys.excepthook = sys.excepthook, lambda _, error, __: bugs.append(error)
    try:
        with tempfile.TemporaryDirectory(prefix="tablehand-") as folder:
            _play(Path(folder))
            _show_pictures(Path(folder))
            _show_games()
            _read_games(Path(folder))
            _join_by_phone(Path(folder))
    except Exception as error:
        bugs.append(error)
    finally:
        sys.excepthook = hook
    if bugs:
        print(f"tablehand: the self-test failed: {bugs[0]!r}", file=sys.stderr)
        return 1
    parts = "both windows, games, mechanics, undo, pictures, phones, exports and saves"
    print(f"Self-test passed: {parts}.")
    return 0


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise _Failed(f"expected {what}")


def _play(path: Path) -> None:
    from PySide6.QtGui import QFontInfo, QImage
    from PySide6.QtWidgets import QApplication

    from tablehand.art.fonts import BODY, SLAB, body, slab
    from tablehand.core.assets import resource
    from tablehand.gm.help.rulebook import rulebook
    from tablehand.gm.ui.settings import Settings
    from tablehand.gm.ui.ui import Ui
    from tablehand.gm.window.main import MainWindow
    from tablehand.mechanics.bullets.gm.tab import BulletsTab
    from tablehand.mechanics.decks.gm.tab import DecksTab
    from tablehand.mechanics.fate.gm.tab import FateTab
    from tablehand.mechanics.tokens.gm.tab import TokensTab
    from tablehand.mechanics.turns.gm.tab import TurnsTab
    from tablehand.play.campaign import Campaign
    from tablehand.play.folder import DataFolder
    from tablehand.recap.export import export

    names = [Newcomer("Doc Mercy"), Newcomer("Señora Ada")]
    with DataFolder(CATALOGUE, path).create(
        start_campaign(CATALOGUE, random.Random(), "Self-test", names, House(tuple(CATALOGUE)))
    ) as campaign:
        ui = Ui(campaign, Settings(path / "settings.json"))
        window = MainWindow(ui)
        try:
            window.show()
            window.toolbar.project.click()
            screen = window.projector.window
            assert screen is not None, "F5 opened no table window"
            QApplication.processEvents()
            at_first = screen.grab().toImage()
            for mechanic in ui.table.house.mechanics:
                window.tabs.go_to(mechanic)
                match tab := window.tabs.current:
                    case BulletsTab():
                        tab.spend.click()
                    case DecksTab():
                        tab.draw.click()
                    case FateTab():
                        tab.deal.click()
                        tab.chips[chips_of(ui.table, 1).each()[0]].click()
                    case TokensTab():
                        for key in "AAS":
                            tab.panel.buttons[key].click()
                    case TurnsTab():
                        tab.next.click()
                QApplication.processEvents()
                _expect(not window.grab().isNull(), f"the {mechanic} tab to paint")
            played = ui.table
            _expect(
                (bullets_of(played, 1), bullets_of(played, 0)) == (2, 1), "a Bullet to reach the GM"
            )
            _expect(len(deck_of(played, 1).discard) == 1, "a card to be drawn")
            _expect(chips_of(played, 1).total == 2, "a chip to be spent")
            _expect(count_of(played, kinds_of(played)[0], 1), "a token to be left")
            _expect(played.of(Fight).round == 1, "a fight to start")
            window.toolbar.undo.click()
            _expect(not ui.table.of(Fight).round, "undo to take the fight back")
            window.toolbar.redo.click()
            ui.screen.playback.finish()
            _expect(screen.isVisible(), "the table window to be open")
            _expect(screen.grab().toImage() != at_first, "the table screen to follow the play")
            for font, family in ((slab(20), SLAB), (body(20), BODY)):
                _expect(QFontInfo(font).family() == family, f"the font {family}")
            _expect(not QImage(resource("marks/tick.svg")).isNull(), "SVG images to load")
            for chapter in rulebook(CATALOGUE, ui.table.house).values():
                _expect(chapter.rules, f"the rules of {chapter.title}")
            for name in ("recap.pdf", "recap.md", "log.csv"):
                export(campaign, path / name)
                _expect((path / name).stat().st_size, f"{name} to be written")
        finally:
            window.close()
    with Campaign.open(CATALOGUE, campaign.path) as reopened:
        _expect(reopened.table == played, "the reopened save to hold the same table")


def _show_pictures(path: Path) -> None:
    """Two of the three formats are plugins, which a bundle could lack."""
    from PySide6.QtGui import QColor, QImage, QImageWriter

    from tablehand.art.pictures import Pictures
    from tablehand.art.pictures.intake import encoded, prepare
    from tablehand.core.looks import Scenery
    from tablehand.game.scenes import add_scene
    from tablehand.play.folder import DataFolder

    founding = start_campaign(CATALOGUE, random.Random(), "Pictures", [Newcomer("Doc Mercy")])
    with DataFolder(CATALOGUE, path).create(founding) as campaign:
        pictures = Pictures(campaign.picture)
        for kind, alpha in (("jpeg", 255), ("png", 128), ("webp", 255)):
            drawn = QImage(64, 48, QImage.Format.Format_ARGB32)
            drawn.fill(QColor(200, 40, 40, alpha))
            _expect(QImageWriter(str(path / kind), kind.encode()).write(drawn), f"a {kind} plugin")
            picture = campaign.attach(encoded(prepare(path / kind), 32))
            campaign.perform(add_scene, Scenery(picture=picture))
            pictures.keep(kind, [picture], 32)
            pictures.wait()
            shown = pictures.image(picture)
            red = shown is not None and abs(shown.pixelColor(16, 12).red() - 200) < 10
            _expect(red, f"a {kind} picture to be kept and shown")


def _read_games(path: Path) -> None:
    """A bundle could lack the files, or the library that writes one."""
    from tablehand.games.game import game_text, read_game, shipped_games

    games = shipped_games(CATALOGUE)
    used = {key for game in games for key in game.house.mechanics}
    _expect(used == CATALOGUE.keys(), "a game for every mechanic")
    for game in games:
        file = path / f"{game.key}.toml"
        file.write_text(game_text(CATALOGUE, game.name, game.house), "utf-8")
        _expect(read_game(CATALOGUE, file).house == game.house, f"{file.name} to read back")


def _join_by_phone(path: Path) -> None:
    from tablehand.cli.selftest_phones import join_by_phone

    join_by_phone(path, _expect)


def _show_games() -> None:
    from tablehand.shell.welcome.game_list import GameList

    games = GameList(CATALOGUE)
    _expect(games.count() and not games.grab().isNull(), "the games to be listed")
