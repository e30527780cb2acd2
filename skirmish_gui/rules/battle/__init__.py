"""Deploying, turns, reserves and the score."""
