"""Finding, loading and quantizing models."""
