"""This package is the parent's side of a measurement.

It starts workers, has them take turns, and decides when to stop.
"""
