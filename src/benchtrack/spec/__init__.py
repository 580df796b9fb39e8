"""Declarations: options, metrics, workloads, plans and a variant's identity. Only the standard library."""
