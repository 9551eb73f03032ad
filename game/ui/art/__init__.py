"""Colours, type, shapes and cards, painted for the real pixel size."""
