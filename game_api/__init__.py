"""All that model-written code may call: one file for each capability, and the knowledge behind them.

What is named here is for a designer's own ability file.
"""

from game_api.ability import ability
from game_api.npc import Cannot, Npc
from game_api.parameters import Count, Item, Target

__all__ = ["Cannot", "Count", "Item", "Npc", "Target", "ability"]
