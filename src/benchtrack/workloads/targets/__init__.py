"""These modules load and call the user's own code, which `--target` names."""
