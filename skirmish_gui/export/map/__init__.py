"""The map on a page, with its measurements and labels."""
