"""The table and all that stands on it."""
