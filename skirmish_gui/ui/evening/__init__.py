"""A club night: its tables as cards, and the panel that changes them."""
