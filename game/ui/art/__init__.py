"""Paints the text, shapes and cards at their real size in pixels, and holds the colours."""
