"""Writes docs/keys.md from the commands of the real window: python scripts/keys_page.py"""

import os
import tempfile
from pathlib import Path
from random import Random

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.games.game import parse_game
from tablehand.play.folder import DataFolder
from tablehand.shell.shell import Shell
from tablehand.shell.system.instance import Instance
from tablehand.shell.system.start import start_qt

PAGE = Path(__file__).parents[1] / "docs" / "keys.md"
OPENING = """\
<!-- Written by scripts/keys_page.py from the app's own commands. Edit those, not this page. -->

# Keys

You need none of these by heart. A button shows its key, or has it in its tip when room is short,
and `F1` lists the keys of the game that you are playing. On a Mac, read `⌘` for `Ctrl`.

Each function key has a twin, for laptops. A Mac shows the twins, since its function keys belong to
the system.
"""
CLOSING = """\
## Other keyboards, and the mouse

Everything works by keyboard alone and by mouse alone. A held key acts once. So does a double click,
except on `+`, `−` and the buttons that turn a card or pass a turn. The wheel changes a box only
while that box has the keyboard.

Keys work on any layout. The top row picks a seat with no `Shift`, and so does the keypad, with or
without Num Lock. If your layout lacks a letter or a sign, press the key where a US keyboard has it:
on a Russian keyboard `Ы` is `S`, and on a French one `)` is `-`.
`Ctrl+Shift+H` also opens the rules.

Text fields type your own letters. Where only numbers go, the top row types digits, and the two keys
after `0` stand in for `-` and `+`.

This is tested on Linux with French, Czech, Russian and German layouts. It has never run on Windows
or a Mac.
"""
EVERYWHERE = "In every tab"
ABOVE_A_TAB = {
    "bullets": "The purposes are those of a new campaign. Your own get letters too.",
    "fate": "A pot has no key for a colour that it lacks.",
    "tokens": "Your game has only the keys that it needs. Its uses and events get letters too.",
    "turns": "Where a key has two meanings, the way that the order is made decides. "
    "A use keeps its letter if that is free here. The last three are those of Bullets.",
}
# A tab offers only the keys that its game has a use for. Between them, these two use every key.
_ALL_FIVE = """
[bullets]
[decks]
[[tokens.kinds]]
name = "Token"
held_by = ["seats", "party", "gm", "npcs"]
deal = ["seats add 1"]
seats_may_give = true
[[tokens.kinds]]
name = "Other"
"""
GAMES = (
    _ALL_FIVE + '[turns]\nmethod = "cards"\n[fate]\n',
    _ALL_FIVE + '[turns]\nmethod = "numbers"\n[fate]\nend_session = "go back"\nworth.red = 1\n',
)


def merge(lines, more):
    """A new line goes after the one that it follows, since some begin with "The same"."""
    place = 0
    for line in more:
        if line not in lines:
            lines.insert(place, line)
        place = lines.index(line) + 1


def by_menu(window):
    menus = {
        action.text().replace("&&", "&").rstrip("…"): f"The {top.text().replace('&', '')} menu"
        for top in window.menuBar().actions()
        for action in top.menu().actions()
        if action.shortcuts()
    }
    groups = {title: [] for title in (EVERYWHERE, *menus.values())}
    for key, does in window.keys.listing():
        groups[menus.get(does, EVERYWHERE)].append((key, does))
    return groups


def listings(path):
    shell, tabs = Shell(DataFolder(CATALOGUE, path), Instance(path)), {key: [] for key in CATALOGUE}
    try:
        for text in GAMES:
            house = parse_game(CATALOGUE, "keys", text.encode()).house
            outcome = start_campaign(CATALOGUE, Random(0), "Keys", [Newcomer("Ada")], house)
            shell.play(shell.folder.create(outcome))
            for key, lines in tabs.items():
                shell.window.tabs.go_to(key)
                merge(lines, shell.window.tabs.current.keys.listing())
        return by_menu(shell.window), tabs
    finally:
        shell.close()


def table(lines):
    def cell(keys):
        names = keys.split(" or ")
        return keys if any(" " in each for each in names) else f"`{'` or `'.join(names)}`"

    meanings = {keys: [does for same, does in lines if same == keys] for keys, _ in lines}
    rows = "".join(f"| {cell(keys)} | {' / '.join(does)} |\n" for keys, does in meanings.items())
    return f"| Key | Does |\n|---|---|\n{rows}"


def page():
    with tempfile.TemporaryDirectory() as path:
        menus, tabs = listings(Path(path))
    parts = [OPENING, f"## {EVERYWHERE}\n", table(menus.pop(EVERYWHERE))]
    for key, lines in tabs.items():
        parts += [f"## {CATALOGUE[key].title}\n", f"{ABOVE_A_TAB.get(key, '')}\n", table(lines)]
    for title, lines in menus.items():
        parts += [f"## {title}\n", table(lines)]
    return "\n".join(part for part in (*parts, CLOSING) if part.strip())


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # as in the test: a desktop adds keys of its own
    start_qt()
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
