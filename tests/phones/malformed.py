"""Messages that no page of ours would send."""

import json


def malformed(rng, offer):
    odd = [
        None,
        True,
        -1,
        2**70,
        1.5,
        "",
        "\ud800",
        "\0",
        "x" * 900,
        [],
        [[]],
        {},
        {"a": {}},
        offer,
    ]
    whole = rng.choice(
        [
            {"type": "ask", "seat": 2},
            {"type": "leave", "seat": 2},
            {"type": "take", "offer": offer, "choices": {"purpose": "?"}},
            {"type": "choose", "offer": offer, "choices": {}},
        ]
    )
    match rng.randrange(5):
        case 0:
            return rng.choice([b"[" * 4000, b"", b"null", b'{"type":"take"' + b" " * 50])
        case 1:
            return json.dumps(whole).encode()[: rng.randrange(20)]
        case 2:
            return json.dumps(whole | {"rule": "undo"}).encode()
        case 3:
            choices = {rng.choice(("purpose", "seat")): rng.choice(odd[:5] + odd[6:])}
            return json.dumps({"type": "take", "offer": offer, "choices": choices}).encode()
    field = rng.choice([name for name in whole if name != "choices"])
    value = rng.choice(odd[5:] if field == "seat" else odd)
    return json.dumps(whole | {field: value}).encode()
