"""How a table looks: QPainter in inches, for the screen and for paper alike."""
