"""Boxes of marks and controls, from which the scenes are put together."""
