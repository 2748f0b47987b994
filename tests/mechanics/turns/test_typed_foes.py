"""Foes as people type or paste them."""

import pytest

from tablehand.core.refusal import Refusal
from tablehand.mechanics.turns.rules.typed import TypedFoe, typed_foes


@pytest.mark.parametrize(
    "line",
    [
        "3xRat, Ogre - 14",
        "Rat x3 and Ogre init 14.",
        "- Rat x3\r\n- Ogre\t14",
        "1. Rat x3\n2) Ogre Initiative: 14",
    ],
)
def test_a_line_reads_the_same_however_it_is_written(line):
    assert typed_foes(line, True) == [TypedFoe("Rat", 3), TypedFoe("Ogre", 1, 14)]


def test_a_name_keeps_its_own_and_and_its_own_x():
    assert typed_foes("Bonnie and Clyde and 2 Xorn", False) == [
        TypedFoe("Bonnie and Clyde"),
        TypedFoe("Xorn", 2),
    ]


def test_a_count_without_a_name_is_refused():
    with pytest.raises(Refusal, match="name before how many"):
        typed_foes("Bandit, x3", False)


@pytest.mark.parametrize(
    ("several", "one"),
    [
        ("wolves", "wolf"),
        ("Dire Wolves", "Dire Wolf"),
        ("BANDITS", "BANDIT"),
        ("harpies", "harpy"),
        ("zombies", "zombie"),
        ("witches", "witch"),
        ("horses", "horse"),
        ("slaves", "slave"),
        ("guardsmen", "guardsman"),
        ("Men-at-arms", "Man-at-arms"),
        ("knights of the roses", "knight of the roses"),
        ("orcs (archers)", "orc (archers)"),
        *((same, same) for same in ("Cyclops", "boss", "octopus", "undead", "Omen", "волка")),
    ],
)
def test_each_of_several_is_named_in_the_singular(several, one):
    assert typed_foes(f"2 {several}", False) == [TypedFoe(one, 2)]


@pytest.mark.parametrize("line", ["Wolves x2", "2x Wolves", "1 Wolves", "Wolves"])
def test_any_other_count_keeps_the_name_as_typed(line):
    assert [foe.name for foe in typed_foes(line, False)] == ["Wolves"]
