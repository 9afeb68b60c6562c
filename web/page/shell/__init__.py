"""What both games share on the page. Nothing here names a game."""
