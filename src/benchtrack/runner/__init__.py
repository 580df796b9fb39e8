"""The parent's side of a measurement: it starts workers, has them take turns, and decides when to stop."""
