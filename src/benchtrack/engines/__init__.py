"""Engines run a language model for `inference`. The parent imports them too, so they import their libraries on use."""
