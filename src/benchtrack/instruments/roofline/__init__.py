"""These instruments place a case on the roofline: they measure the ceilings, and count the work."""
