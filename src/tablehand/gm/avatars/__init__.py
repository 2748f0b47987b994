"""The dialog in which a seat or an NPC gets its portrait, colour and emblem."""
