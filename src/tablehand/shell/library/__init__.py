"""The campaigns in the data folder: listing, restoring, importing and exporting."""
