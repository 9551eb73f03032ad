"""Gets pictures onto the window, and keeps the time for animation."""
