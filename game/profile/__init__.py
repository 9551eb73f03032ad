"""What a player keeps: results, statistics, settings and the saved game."""
