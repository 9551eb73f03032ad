"""Double or Quits, the arcade: its runs, their rules and what is stored of them."""
