"""Doublets, the solitaire of doubling."""

__version__ = "1.2.0"
