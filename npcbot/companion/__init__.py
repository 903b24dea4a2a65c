"""The NPC's mind: seed, context, grammar, sandbox and the turn."""
