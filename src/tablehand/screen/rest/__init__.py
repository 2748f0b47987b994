"""The screen at rest, which is what the table looks at for most of the evening."""
