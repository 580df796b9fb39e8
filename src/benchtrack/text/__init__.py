"""Text for people, and the files that people write."""
