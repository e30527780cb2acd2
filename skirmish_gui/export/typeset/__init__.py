"""Text, blocks and the style of a page."""
