"""The commits of the user's code that variants run: found, checked out, built and copied."""
