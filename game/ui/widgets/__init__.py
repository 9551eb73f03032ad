"""Builds the boxes that scenes are put together from, such as text, buttons and charts."""
