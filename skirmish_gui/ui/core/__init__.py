"""What every panel works with: the session, preferences, files and background work."""
