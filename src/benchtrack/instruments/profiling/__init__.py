"""These modules run work under PyTorch's profiler or a dispatch mode, and summarize what it did."""
