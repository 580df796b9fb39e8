"""This package has what the commands share: the lifecycle of a measurement, and the files and commits that it needs."""
