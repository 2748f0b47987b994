"""The Bullet ledger (B1 to B13)."""
