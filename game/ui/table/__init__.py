"""One table for play, the tutorial and the review."""
