"""These statistics are pure functions of numbers."""
