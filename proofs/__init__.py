"""Tablehand under faults. The tests run each proof briefly; `python -m proofs` runs it long."""
