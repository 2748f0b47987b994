"""One line of the log for each entry."""

from collections import Counter
from collections.abc import Iterable

from tablehand.narration.terms import RUNGS, USE_NAMES, chips_in_words
from tablehand.rules import entries as table
from tablehand.rules.base import Entry, Party
from tablehand.rules.bullets import entries as bullets
from tablehand.rules.decks import entries as decks
from tablehand.rules.decks.cards import spoken
from tablehand.rules.fate import entries as fate
from tablehand.rules.text import counted, isolated, listed

_HOUSE_PARTS = {
    "mechanics": "the mechanics in play",
    "reset_bullets": "resetting Bullets",
    "shines_per_card": "Shines per card",
    "keep_piles": "keeping the piles",
    "pot": "the pot's counts",
    "return_spent": "spent chips",
    "real_dice": "real dice",
    "real_pot": "the real pot",
    "purposes": "purposes",
    "abilities": "abilities",
    "moves": "moves",
}


def line(entry: Entry, secrets: bool) -> str:
    """Without secrets, the line is fit for the table, and a secret entry has none."""
    if entry.secret and not secrets:
        return ""
    if isinstance(entry, bullets.BulletEntry):
        return _bullets(entry, secrets)
    if isinstance(entry, decks.DeckEntry):
        return _decks(entry)
    if isinstance(entry, fate.FateEntry):
        return _fate(entry, secrets)
    return _table(entry, secrets)


def remarks(spend: bullets.BulletsSpent, secrets: bool) -> str:
    """A spend's purpose and note. The GM's are secret (B12)."""
    if not (secrets or spend.transfer.source.is_seat):
        return ""
    return " · ".join(isolated(text) for text in (spend.purpose, spend.note) if text)


def tax_in_words(taxed: Iterable[Party]) -> str:
    return listed(f"{count} from {party.in_passing}" for party, count in Counter(taxed).items())


def shift_in_words(shift: table.Shift, secrets: bool) -> str:
    what = table.thing_name(shift.thing) if secrets or shift.public else "chip"
    ends = (("from", shift.source), ("to", shift.target))
    places = (
        f"{way} {end.in_passing if isinstance(end, Party) else table.PILES[end]}"
        for way, end in ends
        if end is not None
    )
    return " ".join((counted(shift.count, what), *places))


def _join(head: str, *parts: str) -> str:
    said = [part for part in parts if part]
    return f"{head}: {', '.join(said)}" if said else head


def _bullets(entry: bullets.BulletEntry, secrets: bool) -> str:
    match entry:
        case bullets.BulletsSpent(transfer=moved):
            head = f"{moved.source} spends {counted(moved.count, 'Bullet')}"
            head += f", paid to {moved.target}" if moved.target.is_seat else ""
            return _join(
                head + " once the roll is over" * entry.ended_chain, remarks(entry, secrets)
            )
        case bullets.BulletsGiven(transfer=moved):
            return f"{moved.source} gives {moved.target} {counted(moved.count, 'Bullet')}"
        case bullets.RollOpened():
            return "A roll is open" if entry.number == 1 else "The next related roll is open"
        case bullets.ChainEnded():
            return _join(
                "The chain ends", f"{counted(entry.freed, 'Bullet')} freed" * bool(entry.freed)
            )
        case bullets.ContestSettled():
            head = f"{entry.winner} wins the roll from {entry.loser.in_passing}"
            why = RUNGS[entry.rung]
            if entry.throws:
                why = f"{entry.throws[0].total} against {entry.throws[1].total}"
            return _join(head + " and spends a Bullet" * bool(entry.transfer), why)
    raise TypeError(entry)


def _decks(entry: decks.DeckEntry) -> str:
    seat = entry.seat
    match entry:
        case decks.MoveMade():
            extras = counted(entry.tall, "perk") if entry.clean else f"tall +{entry.tall}"
            result = "draws clean" if entry.clean else "busts"
            return _join(
                f"{seat} {'shuffles and ' * entry.shuffled}{result}",
                isolated(entry.name),
                f"Danger {entry.danger}",
                extras if entry.tall else "",
            )
        case decks.WatersTested():
            result = f"safe, {counted(entry.perks, 'perk')}" if entry.clean else "bust"
            return _join(f"{seat} {'shuffles and ' * entry.shuffled}tests the waters", result)
        case decks.Shuffled(how="asked"):
            return f"{seat} shuffles"
        case decks.Shuffled(how="penalty"):
            return f"{seat}'s messy pile: its face cards are shuffled back in"
        case decks.Shuffled():
            return f"{seat}'s draw pile is remixed"
        case decks.ShinesChanged():
            return f"{seat} {'gains' if entry.change > 0 else 'spends'} a Shine"
        case decks.CardSleeved(source="draw"):
            return f"{seat} sleeves the top of the draw pile"
        case decks.CardSleeved(source="discard"):
            return f"{seat} sleeves the top discard"
        case decks.CardSleeved():
            return f"{seat} sleeves the {spoken(entry.card)}"
        case decks.SleevePlayed():
            return f"{seat} plays a card from the sleeve"
        case decks.DeckSwapped():
            return f"{seat} now plays with {'real cards' if entry.real else 'the app’s deck'}"
    raise TypeError(entry)


def _draw(draw: fate.Draw, secrets: bool) -> str:
    who = draw.party.in_passing
    if draw.owed:
        return f"{who} is owed {counted(draw.owed, 'chip')}"
    shown = secrets or draw.party.is_seat
    drawn = chips_in_words(draw.chips) if shown else counted(draw.chips.total, "chip")
    return f"{who} draws {drawn}" + (f" ({draw.short} not drawn)" if draw.short else "")


def _draws(draws: Iterable[fate.Draw | None], secrets: bool) -> str:
    return "; ".join(_draw(draw, secrets) for draw in draws if draw)


def _fate(entry: fate.FateEntry, secrets: bool) -> str:
    match entry:
        case fate.Dealt():
            # The plaques show each hand, so the line keeps to what they cannot.
            worth_saying = (d for d in entry.draws if d.short or not d.party.is_seat)
            return _join("The chips are dealt", _draws(worth_saying, secrets))
        case fate.ChipSpent():
            head = f"{entry.party} spends a {entry.colour} chip"
            use = USE_NAMES[entry.use] if entry.die is None else f"+{entry.die + entry.bonus}"
            pool = " from the GM's pool" * entry.from_pool
            return _join(head + pool, use, _draws([entry.gm_draw], secrets))
        case fate.DieRead(spend=spend):
            return f"{spend.party}'s d6 shows {spend.die}: +{(spend.die or 0) + spend.bonus}"
        case fate.LegendEarned():
            return "A legend is earned, and goes into the pot"
        case fate.NpcChanged():
            head = {
                "appeared": f"{entry.npc} appears{' unseen' * entry.secret}",
                "revealed": f"{entry.npc} is revealed",
                "hidden": f"{entry.npc} slips out of sight",
                "renamed": f"An NPC is now called {entry.npc}",
                "removed": f"{entry.npc} is out of the story",
            }[entry.how]
            return _join(head, _draws([entry.draw], secrets))
        case fate.OwedSettled():
            return _join("From the real pot", _draws(entry.draws, secrets))
    raise TypeError(entry)


def _verb(seats: tuple[Party, ...], verb: str) -> str:
    return f"{listed(seats)} {verb}{'s' * (len(seats) == 1)}"


def _table(entry: Entry, secrets: bool) -> str:
    match entry:
        case table.Founded():
            return f"{isolated(entry.title)} begins"
        case table.Retitled():
            return f"The campaign is now called {isolated(entry.title)}"
        case table.Arrived():
            head = f"{_verb(entry.seats, 'join')} the table{' for tonight' * entry.guest}"
            return _join(head, _draws(entry.draws, secrets))
        case table.Departed():
            head = _verb(entry.seats, "die" if entry.died else "leave")
            text = _join(head, f"the tax takes {tax_in_words(entry.taxed)}" * bool(entry.taxed))
            return f"{text}. {_table(entry.replacement, secrets)}" if entry.replacement else text
        case table.SeatEdited() if entry.was != entry.seat.name:
            return f"{isolated(entry.was)} is now called {entry.seat}"
        case table.SeatEdited():
            return f"{entry.seat}'s details change"
        case table.SeatMoved():
            return f"{entry.seat} moves to seat {entry.number}"
        case table.PresenceChanged():
            does = {"here": "is here", "absent": "is absent", "home": "goes home"}[entry.presence]
            earned = f"{entry.earning.gained:,} experience" if entry.earning else ""
            return _join(f"{entry.seat} {does}", earned, _draws(entry.draws, secrets))
        case table.SessionEnded():
            earned_by = (f"{e.seat} +{e.gained:,}" for e in entry.earnings if e.gained)
            text = _join(f"Session {entry.number} ends", *earned_by)
            return f"{text}. {_table(entry.guests, secrets)}" if entry.guests else text
        case table.HouseChanged():
            parts = listed(_HOUSE_PARTS[part] for part in entry.parts if part in _HOUSE_PARTS)
            waits = ". The pot's new counts apply from the next session" * entry.pot_waits
            return _join("The house rules change", parts) + waits
        case table.ExperienceAdjusted():
            return f"Correction: {entry.seat}'s experience {entry.change:+,}, now {entry.total:,}"
        case table.Corrected():
            head = {
                "move": "Correction",
                "reverse": "Correction, reversing an entry",
                "reassign": f"Correction, meant for {entry.right}",
                "recount": "Correction by recount",
            }[entry.how]
            # A recount shifts colour by colour, which would spell out the GM's hand.
            shifts = (s for s in entry.shifts if secrets or s.public or entry.how != "recount")
            return _join(head, *(shift_in_words(shift, secrets) for shift in shifts))
    raise TypeError(entry)
