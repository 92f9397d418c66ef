"""Fieldpost runs an umpired, double-blind wargame campaign by post."""

__version__ = "1.1.0"
