"""What can be seen from where."""
