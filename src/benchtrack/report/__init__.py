"""Renderers of results and comparisons."""
