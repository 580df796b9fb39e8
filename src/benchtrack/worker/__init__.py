"""The process that measures. It runs in any interpreter that has torch."""
