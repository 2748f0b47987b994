"""Pure rules: the actions, and in hooks.py how the mechanic answers the table."""
