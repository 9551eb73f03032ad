"""Doublets, the solitaire of doubling."""

__version__ = "1.0.0"
