"""This package finds, checks out, builds and copies the commits of the user's code that variants run."""
