"""Our own drawings of cards, chips, Bullets, dice and Shines, and the two typefaces."""
