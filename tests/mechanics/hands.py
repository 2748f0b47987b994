"""A seat's hand, as a mechanic describes it and as a phone sees it."""

from tablehand.game.words import line
from tablehand.phones.page import AskedNumber, AskedPick
from tests.mechanics.tokens.table import plain


def as_sent(part, sight, seat):
    """With `means`, which decides when an offer gets a new id."""
    offers = part.offers(sight, seat)
    return part.panel(sight, seat), [o._replace(take=None, choose=bool(o.choose)) for o in offers]


def any_choices(questions, rng):
    def answer(asked):
        if isinstance(asked, AskedPick):
            return rng.choice(asked.options).value
        assert isinstance(asked, AskedNumber)
        return rng.choice((asked.lowest, asked.highest, rng.randint(asked.lowest, asked.highest)))

    return {asked.key: answer(asked) for asked in questions}


class Player:
    """Reads one mechanic's panel on a phone that is up to date, and taps by the words on it."""

    def __init__(self, gm, room, mechanic, seat):
        self.gm, self.room, self.phone, self._mechanic = gm, room, room.phone(seat), mechanic

    @property
    def page(self):
        self.room.catch_up(self.phone)
        return self.phone.page

    @property
    def _share(self):
        (hand,) = self.page["hands"]
        return next((p for p in hand.get("panels", ()) if p["key"] == self._mechanic), {})

    @property
    def panel(self):
        return self._share.get("panel")

    @property
    def says(self):
        panel = self.panel
        return plain(panel.get("headline", "")), plain(panel.get("detail", ""))

    @property
    def cards(self):
        return [card["art"].removeprefix("card/") for card in self.panel.get("cards", ())]

    @property
    def heaps(self):
        return [plain(heap["name"]) for heap in self.panel.get("heaps", ())]

    @property
    def offers(self):
        return {plain(offer["label"]): offer for offer in self._share.get("offers", ())}

    @property
    def buttons(self):
        """Each label, with the reason that it is disabled."""
        return {label: plain(offer.get("why", "")) for label, offer in self.offers.items()}

    @property
    def main(self):
        return next(label for label, offer in self.offers.items() if offer.get("role") == "main")

    def asked(self, label, key):
        return next(each for each in self.offers[label]["choices"] if each["key"] == key)

    def options(self, label, key):
        return {plain(each["label"]): each["value"] for each in self.asked(label, key)["options"]}

    def tap(self, label, **choices):
        """Returns why it was not done, or ""."""
        return plain(self.phone.take(self.offers[label], **self._values(label, choices)))

    def choose(self, label, **choices):
        self.phone.say(
            "choose", offer=self.offers[label]["id"], choices=self._values(label, choices)
        )
        self.room.catch_up(self.phone)

    def does(self, label, **choices):
        """Taps, and returns the step's words. It must be one step, marked, and undo whole."""
        gm = self.gm
        before, head, selected = gm.table, gm.ui.campaign.head, gm.tab.selected
        assert self.tap(label, **choices) == ""
        after, (record,) = gm.table, gm.ui.campaign.records(limit=1)
        assert (record.number, [record.actor]) == (head + 1, self.phone.seats)
        assert gm.tab.selected == selected
        log = gm.window.log.model
        rows = [row for each in filter(None, (log, log.ledger)) for row in each.rows]
        times = [row.cells[0].text for row in rows if row.key == record.number]
        assert record.entry.routine or times[0].endswith("by phone")
        gm.press("Ctrl+Z")
        assert gm.table == before
        gm.press("Ctrl+Shift+Z")
        assert gm.table == after
        return plain(line(after.catalogue, record.entry, secrets=False))

    def _values(self, label, choices):
        return {
            key: self.options(label, key)[value] if isinstance(value, str) else value
            for key, value in choices.items()
        }
