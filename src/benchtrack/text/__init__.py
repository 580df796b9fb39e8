"""This package writes text for people, and reads the files that people write."""
