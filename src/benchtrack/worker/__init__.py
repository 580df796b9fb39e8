"""A worker is the process that measures. It runs in any interpreter of Python 3.10 or later."""
