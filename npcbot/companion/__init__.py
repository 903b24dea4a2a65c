"""The NPC: it hears a line, decides on a script, and runs it. Start at `run_turn.py`."""
