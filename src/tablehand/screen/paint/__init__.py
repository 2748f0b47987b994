"""What a tableau is made of: figures, where they lie, and how they move."""
