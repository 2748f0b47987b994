"""The state that the parts of the GM's window share."""
