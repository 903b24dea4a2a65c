"""The table that party games are played on. These names are all that a game's own file needs."""

from npcbot.games.table.game import Game
from npcbot.games.table.replies import Note, Part, Reply, Speech, Thought, Vote, Words
from npcbot.games.table.table import Table, leaders

__all__ = ["Game", "Note", "Part", "Reply", "Speech", "Table", "Thought", "Vote", "Words", "leaders"]
