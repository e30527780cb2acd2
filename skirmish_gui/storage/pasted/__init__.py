"""Readers of the short lists that people type or paste: a band, and the players of an evening."""
