"""The tokens in the GM's window."""
