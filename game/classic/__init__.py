"""The ordinary game and the daily deal: attempts, results and statistics."""
