"""An import skips what a step has in common with the last, and must miss nothing by that."""

import random
from contextlib import closing

import pytest
from msgspec import msgpack

from tablehand.catalogue import CATALOGUE
from tablehand.store import packing, rows
from tablehand.store.errors import StoreError
from tablehand.store.file import CampaignFile, good_house
from tablehand.store.formats.schema import SCHEMAS
from tablehand.store.vetting import Vetter
from tests.saves.make import save_of


def forged(plain, chance):
    """With one number of its table changed, or one item of a list or a map gone."""
    mark = plain[:1] if plain[0] == 2 else b""
    body = msgpack.decode(plain[len(mark) :])
    parent, key = body, len(body) - 1
    while isinstance(part := parent[key], list | dict) and part and chance.random() < 0.95:
        parent, key = part, chance.choice([*part] if isinstance(part, dict) else range(len(part)))
    if type(parent[key]) is int:
        parent[key] += chance.choice((-1, 1))
    else:
        del parent[key]
    return mark + msgpack.encode(body)


def passes(check, *args):
    try:
        with packing.checking():
            check(*args)
    except StoreError:
        return False
    return True


@pytest.mark.parametrize("version", SCHEMAS)
def test_it_refuses_exactly_what_reading_a_whole_step_does(version):
    chance, verdicts, houses = random.Random(version), [], {}
    with closing(CampaignFile(CATALOGUE, save_of(version), "peek")) as file:
        codec, vetter = file.codec, Vetter(file.codec)

        def house(number):
            if number not in houses:
                houses[number] = codec.house(good_house(file.db, number, packing.unseal)[1])
            return houses[number]

        def whole(number, plain):
            record, body = packing.read_record(codec, number, plain)
            packing.unpack_step(codec, record, body, house(body.house_at))

        def quick(number, plain):
            body = packing.read_record(codec, number, plain, opened=True)[1]
            vetter.vet(body, house(body.house_at))

        for number in range(1, file.position.tip + 1):
            plain = packing.unseal(number, rows.read_packed(file.db, "steps", number))
            for _ in range(10):
                assert passes(quick, number, plain)
                forgery = forged(plain, chance)
                verdicts.append(passes(whole, number, forgery))
                assert passes(quick, number, forgery) == verdicts[-1]
                assert passes(quick, number, forgery) == verdicts[-1]  # nor is it let in next time
    assert min(verdicts.count(True), verdicts.count(False)) > 100
