"""The rules core: pure functions over frozen state. No Qt, files, clock or global random."""
