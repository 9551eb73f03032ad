"""Double or Quits: its rules, and its mode at the table."""
