"""What follows from an edit by hand: the composer's operations, run where it disturbed."""
