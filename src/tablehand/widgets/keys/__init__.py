"""Commands, and the keys that reach them on any keyboard."""
