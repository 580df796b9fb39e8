"""This package finds, loads, quantizes and compiles models. Start at `prepare.py`."""
