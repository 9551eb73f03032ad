"""The screens of Double or Quits."""
