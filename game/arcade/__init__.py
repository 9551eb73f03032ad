"""Double or Quits, the arcade: runs of short tables, scored by chains and charms."""
