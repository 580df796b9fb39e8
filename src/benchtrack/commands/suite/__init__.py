"""Suites: many benchmarks from one file, run here or on a cluster."""
