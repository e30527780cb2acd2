"""The table on screen: what is shown, how it is cached, and where input goes."""
