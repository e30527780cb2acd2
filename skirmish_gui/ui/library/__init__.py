"""What a user keeps between games: terrain, house rules and bands."""
