"""Each kind of thing that is stored: its columns, and how two copies of it combine."""
