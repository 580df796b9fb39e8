"""Puts the facts of `analysis` into words, builds a `Report` from them, and draws that in each format.

`answer.py`, `runs.py`, `history.py` and `bisection.py` build reports. `render.py` draws any of them.
"""
