"""How a game ends on the screen, and the panel that follows."""
