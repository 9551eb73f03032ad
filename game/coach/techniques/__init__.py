"""The techniques: ways of playing that a person can learn."""
