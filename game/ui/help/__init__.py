"""The text of the help, and its illustrations."""
