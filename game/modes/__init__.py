"""What the features share that needs no pygame: modes, routes, shares, help and achievements."""
