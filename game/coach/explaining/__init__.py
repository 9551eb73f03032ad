"""Says what to play and why, for hints, the review and Rewind."""
