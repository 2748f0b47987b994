"""The controls that every window is made of. They know of no mechanic."""
