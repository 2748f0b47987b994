"""A folder for each mechanic, with the same file names in each."""
