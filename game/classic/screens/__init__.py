"""The screens of the ordinary game: its table, the review and the tutorial."""
