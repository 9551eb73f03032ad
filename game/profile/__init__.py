"""What a player has done and chosen, and the store that keeps it."""
