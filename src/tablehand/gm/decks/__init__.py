"""The Decks tab."""
