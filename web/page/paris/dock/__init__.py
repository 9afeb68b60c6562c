"""What a player reads and presses beside the map."""
