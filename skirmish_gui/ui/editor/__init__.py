"""Planning: changing a finished table by hand."""
