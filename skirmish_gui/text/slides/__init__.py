"""The frames of a replay and of a demonstration."""
