"""Getting the table screen onto a display, and keeping secrets off it."""
