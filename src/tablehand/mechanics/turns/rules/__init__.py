"""The rules of the turn order."""
