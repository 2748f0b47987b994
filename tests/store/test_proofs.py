"""The quick, seeded runs of proofs/. Each proof asserts as it goes."""

import pytest

from proofs import actions, faults, kills, mutations


def test_kills_lose_no_acknowledged_action(tmp_path):
    assert kills.run(tmp_path, 6, seed=1)["kills"] == 6


@pytest.mark.parametrize(
    ("fault", "seed"),
    [
        (faults.size_limit, 0),
        (faults.size_limit, 1),
        (faults.small_disk, 24),
        (faults.read_only_folder, 0),
        *((faults.locked_file, kind_of_lock) for kind_of_lock in range(3)),
    ],
)
def test_a_fault_refuses_the_action_and_loses_nothing(tmp_path, fault, seed):
    try:
        fault(tmp_path, seed)
    except faults.Unavailable as why:
        pytest.skip(str(why))


@pytest.mark.parametrize(
    ("fault", "seed"),
    [
        (faults.deleted_file, 0),
        (faults.replaced_file, 0),
        *((faults.overwritten_file, with_what) for with_what in range(4)),
    ],
)
def test_play_outlives_its_file_and_keeps_its_secrets(tmp_path, fault, seed):
    try:
        fault(tmp_path, seed)
    except faults.Unavailable as why:
        pytest.skip(str(why))


def test_mutated_saves_open_right_or_are_refused(tmp_path):
    figures = mutations.run(tmp_path, 80, seed=1)
    assert figures["mutations of format 1"]
    assert figures["opened: refused"]
    assert figures["opened: exactly right"]
    assert figures["opened: right, with a notice of what was lost"]


def test_random_actions_balance_and_can_be_saved(tmp_path):
    assert actions.run(tmp_path, 1500, seed=1)["kinds of entry"] > 20
