"""Doublets, the solitaire of doubling."""

__version__ = "2.0.0"
