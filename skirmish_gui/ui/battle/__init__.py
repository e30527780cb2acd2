"""The battle: bands, tokens, secret tasks and the score."""
