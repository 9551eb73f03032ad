"""Doublets, the solitaire of doubling."""

__version__ = "1.1.0"
