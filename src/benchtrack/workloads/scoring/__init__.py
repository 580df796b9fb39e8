"""These modules score a variant's answers to the user's labelled examples."""
