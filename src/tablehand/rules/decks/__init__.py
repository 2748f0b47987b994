"""A card deck per seat (D1 to D13)."""
