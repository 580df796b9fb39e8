"""This package deals with the operating system and git: signals, repositories, caches and read-only folders."""
