"""A scenario-driven campaign tracker for tabletop wargames."""

__version__ = "1.0.0"
