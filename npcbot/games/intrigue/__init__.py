"""Intrigue: a role-play in which one character is played by the model. `rules.py` is the game."""
