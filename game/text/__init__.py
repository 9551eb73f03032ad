"""Holds the sentences that players read, with plurals, dates and numbers. It imports no layer."""
