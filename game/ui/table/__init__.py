"""Shows the cards on the table, for every scene that has one, and reports what the player picks."""
