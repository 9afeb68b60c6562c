"""All that the Paris table says, in both languages. Pure Python: no browser."""
