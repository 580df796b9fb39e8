"""The parent's side of measuring: processes, rounds and turns."""
