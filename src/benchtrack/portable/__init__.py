"""An exported folder holds a copy of this package, so it imports nothing else of benchtrack, and itself relatively."""
