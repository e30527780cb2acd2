"""Sentences about a scenario, its set-up and its battle."""
