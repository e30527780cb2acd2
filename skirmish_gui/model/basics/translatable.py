"""Marks text in a table for translation, in layers that have no Qt."""


def translatable(text: str) -> str:
    """Qt Linguist finds calls by this name. Whoever shows the text passes it to `tr`."""
    return text
