"""The controls that the GM's window is made of."""
