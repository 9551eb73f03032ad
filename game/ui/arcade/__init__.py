"""The parts of Double or Quits: its instruments, its effects and its panels."""
