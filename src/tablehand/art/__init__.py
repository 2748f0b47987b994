"""Our own drawings that any mechanic may use, and the two typefaces."""
