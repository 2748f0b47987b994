"""The quick run of proofs/phones.py, and that it can fail."""

import pytest

from proofs import phones
from tablehand.play.open_campaign import OpenCampaign


def test_cuts_and_kills_lose_no_tap_and_repeat_none(tmp_path, monkeypatch):
    monkeypatch.setattr(phones, "LIFE", (5, 5))
    figures = phones.run(tmp_path, 15, seed=1)
    assert figures["acknowledged actions, all found once"] >= 15


def forgetful_app(folder, seed):
    OpenCampaign.perform = lambda self, actor, done, *_, **__: done(None) if actor else None
    phones.open_the_app(folder, seed)


def stuttering_app(folder, seed):
    def perform(self, actor, done, *args, real=OpenCampaign.perform, **kwargs):
        real(self, actor, done, *args, **kwargs)
        if actor:
            real(self, actor, lambda _: None, *args, **kwargs)

    OpenCampaign.perform = perform
    phones.open_the_app(folder, seed)


@pytest.mark.parametrize(("app", "found"), [(forgetful_app, "lost"), (stuttering_app, "twice")])
def test_a_planted_fault_is_caught(tmp_path, app, found):
    with pytest.raises(AssertionError, match=f"^an action [a-z]+ {found}"):
        phones.run(tmp_path, 25, seed=1, app=app)
