"""The Bullets tab."""
