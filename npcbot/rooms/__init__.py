"""Escape rooms: the file format, one attempt at a room, and `play --room`."""
