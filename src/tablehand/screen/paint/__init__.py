"""What a scene is made of: figures, where they lie, and how they move."""
