"""The screens of Double or Quits: its title, table, pick, question and end."""
