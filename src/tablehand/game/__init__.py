"""The table: seats, NPCs, sessions and corrections, as pure functions over frozen state."""
