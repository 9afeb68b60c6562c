"""What any game has: actions, events, chance, money, a match and its record."""
