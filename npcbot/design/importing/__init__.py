"""`import`: buildings and character cards that other tools saved, as npcbot's own files."""
