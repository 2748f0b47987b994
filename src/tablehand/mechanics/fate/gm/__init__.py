"""In the GM's window: the tab, its share of the table's dialogs, and hooks.py to offer them."""
