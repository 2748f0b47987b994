"""Tablehand: a companion for a tabletop game master.

The command line is the public interface. Every module in this package is internal.
"""

__all__ = ["__version__"]
__version__ = "0.2.0"
