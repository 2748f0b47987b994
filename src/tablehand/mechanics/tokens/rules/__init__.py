"""The rules of the tokens."""
