"""These modules declare the options that several workloads share, and write settings back as options."""
