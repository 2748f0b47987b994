"""The Fate pot tab."""
