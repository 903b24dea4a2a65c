"""`play`: the open world with its companions."""
