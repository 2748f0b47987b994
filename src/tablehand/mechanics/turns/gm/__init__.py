"""The turn order in the GM's window."""
