"""Derives figures from samples, and verdicts from figures. It gives typed facts, which `report` puts into words."""
