"""The rules, the keys and the licences."""
