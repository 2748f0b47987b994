"""Dialogs about who sits at the table, and how their evening ends."""
