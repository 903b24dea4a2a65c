"""Helps a small model with each line: mends spelling, finds the names, and narrows what the model may write."""
