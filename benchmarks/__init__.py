"""Measures Tablehand beside its baselines, on X servers of its own. See docs/speed.md."""
