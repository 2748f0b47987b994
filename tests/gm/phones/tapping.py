"""A player who waits for a button, and takes the first of each choice that is not given."""


def tap(phone, label, **choices):
    def offered():
        fitting = (each for each in phone.offers().values() if each["label"].startswith(label))
        return next((each for each in fitting if not each.get("why")), None)

    phone.until(lambda _: offered())
    picks = (each for each in offered().get("choices", ()) if "options" in each)
    first = {each["key"]: each["options"][0]["value"] for each in picks}
    assert phone.take(offered(), **first | choices) == ""
