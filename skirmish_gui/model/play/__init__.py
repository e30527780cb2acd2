"""Scenarios, dice, and the records of a set-up and a battle."""
