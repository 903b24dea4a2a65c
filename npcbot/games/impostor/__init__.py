"""Who's the AI. `rules.py` is the game."""
