"""Escape rooms, and the studies that are made of them."""
