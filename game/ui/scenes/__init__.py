"""Scenes that several features use or build on, such as a dialog or a table."""
