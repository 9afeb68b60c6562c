"""The page: a shell, and a folder for each game."""
