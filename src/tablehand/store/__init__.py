"""Campaigns on disk: the SQLite file, its copies and backups, and the data folder. No Qt."""
