"""The shape that docs/architecture.md describes, where the import contracts cannot hold it."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

import tablehand
from tablehand.catalogue import CATALOGUE
from tablehand.core.assets import resource

ROOT = Path(tablehand.__file__).parent
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.rglob("*.py")
}
MAY_NAME_A_MECHANIC = (
    "mechanics/",
    "catalogue.py",
    "store/formats/v1.py",
    "shell/demo.py",
    "shell/demo_game.py",
    "cli/selftest.py",
)
OWN_WORDS = re.compile(
    r"(?<![a-z])(bullets?|shines?|sleeves?|danger|chips?|legends?|fate)(?![a-z])", re.I
)
CHIP_COLOURS = re.compile(r"""["'](white|green|red|blue)["']""")


def test_only_its_own_folder_speaks_of_a_mechanic():
    shared = {
        name: text for name, text in SOURCES.items() if not name.startswith(MAY_NAME_A_MECHANIC)
    }
    resources = list(resource("rules.toml").parent.glob("*.toml"))
    shared |= {path.name: path.read_text("utf-8") for path in resources}
    assert resources
    found = {
        name: OWN_WORDS.findall(text) + CHIP_COLOURS.findall(text) for name, text in shared.items()
    }
    assert len(shared) > 100
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize("key", CATALOGUE)
def test_each_mechanic_has_the_same_file_names(key):
    own = {path.stem for path in (ROOT / "mechanics" / key).iterdir()} - {"__pycache__"}
    modules = (
        "__init__",
        "state",
        "entries",
        "words",
        "game",
        "shown",
        "public",
        "recap",
        "art",
        "screen",
        "poster",
        "phone",
    )
    assert own == {*modules, "rules", "gm", "rulebook"}  # a module may have grown into a folder
    assert {f"mechanics/{key}/{part}/hooks.py" for part in ("rules", "gm")} <= SOURCES.keys()


@pytest.mark.parametrize("key", CATALOGUE)
@pytest.mark.parametrize("part", ["public", "screen", "gm", "phone", "game", "recap", "poster"])
def test_each_part_is_found_in_its_own_folder(key, part):
    """mypy checks each PART, but not that it is there."""
    home = type(getattr(CATALOGUE[key], part)).__module__
    assert home.startswith(f"tablehand.mechanics.{key}.{part}")


def test_no_folder_is_crowded_and_only_the_catalogue_is_loose():
    folders = defaultdict(list)
    for name in SOURCES:
        folder, _, module = name.rpartition("/")
        folders[folder] += [] if module.startswith("__") else [module]
    assert folders[""] == ["catalogue.py"]
    assert {folder: len(modules) for folder, modules in folders.items() if len(modules) > 16} == {}


def test_no_type_has_two_meanings():
    homes = defaultdict(list)
    for name, text in SOURCES.items():
        for each in re.findall(r"^(?:class )?([A-Z]+[a-z]\w*)(?=[(:]| = )", text, re.MULTILINE):
            homes[each].append(name)
    assert {each: names for each, names in homes.items() if len(names) > 1} == {}


def test_no_sentence_is_switched_on_by_multiplying_it():
    def is_words(node):
        text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        return isinstance(node, ast.JoinedStr) or (text and any(map(str.isalpha, node.value)))

    glued = [
        f"{name}:{node.lineno}"
        for name, text in SOURCES.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult) and is_words(node.left)
    ]
    assert glued == []
