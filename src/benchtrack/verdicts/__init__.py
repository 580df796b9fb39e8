"""Matching runs with their baselines, and the verdicts."""
