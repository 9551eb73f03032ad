"""The help: its text, its illustrations and its page."""
