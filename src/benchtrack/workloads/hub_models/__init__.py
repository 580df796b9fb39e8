"""These modules find Hugging Face models, and give them random inputs, for several workloads."""
