"""Two campaigns that differ only in secrets send a browser the same messages and drawings."""

import random
from urllib.parse import urlsplit

from tests.phones.twins import Twin, found, play_both


class Watched(Twin):
    def seat(self, make_player):
        self.responses = []
        self.player = make_player(self.room)
        self.player.page.on("response", lambda response: self.responses.append(response))
        self.player.scan()
        self.player.sit(self.ui.table.seats[0].called)

    def heard(self):
        heard = super().heard()
        self.player.catch_up()
        fresh = self.player.heard
        self.player.page.evaluate("heard.length = 0")
        return [*heard, fresh]

    def fetched(self):
        """Each file's tag is made from its bytes."""
        return {urlsplit(each.url)[2:4]: each.headers.get("etag") for each in self.responses}


def test_other_secrets_and_hidden_steps_change_no_byte(make_twins, make_player):
    rng = random.Random(9)
    ours, theirs = twins = make_twins(Watched, found(rng))
    for twin in twins:
        twin.seat(make_player)
    _, hidden = play_both(twins, rng, 25)
    assert hidden
    ours.player.until(lambda: ours.fetched() == theirs.fetched())
    assert any("/art/avatar" in path for path, _ in ours.fetched())
