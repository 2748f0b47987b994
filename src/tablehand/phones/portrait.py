"""The one offer that belongs to no mechanic."""

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.game.avatars import change_avatar
from tablehand.game.table import Outcome, Table
from tablehand.phones.page import AskedPhoto
from tablehand.phones.parts import Answers, Perform, PhoneOffer, Sight

PHOTO = AskedPhoto("photo", "A picture")  # answered with the id of one that has been attached


def portrait_offer(sight: Sight, seat: int) -> PhoneOffer:
    def take(answers: Answers) -> Perform:
        def set_portrait(table: Table, chance: Chance) -> Outcome:
            avatar = replace(table.avatar(seat), portrait=answers.texts[PHOTO.key])
            return change_avatar(table, chance, seat, avatar)

        return Perform(set_portrait)

    # The step would tell the rest of a withheld one.
    why = "" if sight.telling is None else "Wait until the table has seen how this ends."
    return PhoneOffer("portrait", "Set my portrait", take, why=why, choices=(PHOTO,))
