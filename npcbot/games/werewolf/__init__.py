"""Werewolf. `rules.py` is the game."""
