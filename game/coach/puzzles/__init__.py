"""Holds the course of puzzles, and makes, judges and rates others."""
