"""This package declares options, metrics, workloads, plans and identities. It needs only the standard library."""
