"""What the game allows. Every change to a document goes through `rules.play`."""
