"""These modules measure the memory of processes and tensors."""
