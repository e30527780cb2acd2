"""Sentences about a table and its terrain."""
