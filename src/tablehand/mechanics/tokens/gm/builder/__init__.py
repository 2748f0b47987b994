"""The tokens' page of House rules, where a GM builds their own game."""
