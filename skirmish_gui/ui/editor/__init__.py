"""Free layouts."""
