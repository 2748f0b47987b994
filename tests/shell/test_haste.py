import gc

import pytest

from tablehand.shell.haste import collector_paused


def test_the_collector_runs_again_even_if_the_launch_fails():
    def launch():
        with collector_paused():
            raise SystemExit(gc.isenabled())

    with pytest.raises(SystemExit) as ended:
        launch()
    gc.unfreeze()
    assert (ended.value.code, gc.isenabled()) == (False, True)
