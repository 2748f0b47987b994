"""How the GM hands the window a picture: by dropping it, pasting it or picking its file."""
