"""A seat's hand, as a mechanic describes it and as a phone sees it."""

from tablehand.phones.page import AskedNumber, AskedPick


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


def panel(phone, mechanic):
    (hand,) = phone.page["hands"]
    return next((each["panel"] for each in hand.get("panels", ()) if each["key"] == mechanic), None)


def buttons(phone, mechanic):
    """Each label, with the reason that it is disabled."""
    offers = (offer for (key, _), offer in phone.offers().items() if key == mechanic)
    return {offer["label"]: offer.get("why", "") for offer in offers}


def options(offer, key):
    asked = next(each for each in offer["choices"] if each["key"] == key)
    return {each["label"]: each["value"] for each in asked["options"]}
