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
