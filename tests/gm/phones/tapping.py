"""A player whose page is up to date, and who takes the first of each choice that is not given."""

from PySide6.QtWidgets import QApplication


def tap(phone, label, **choices):
    for _ in range(2):
        QApplication.processEvents()
    phone.say("ping")
    phone.next("pong")
    offer = phone.offer(label)
    picks = (each for each in offer.get("choices", ()) if "options" in each)
    first = {each["key"]: each["options"][0]["value"] for each in picks}
    assert phone.take(offer, **first | choices) == ""
