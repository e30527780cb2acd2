"""The start screen, and the screens behind its doors."""
