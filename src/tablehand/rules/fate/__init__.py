"""The fate pot (F1 to F13)."""
