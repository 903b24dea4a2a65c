"""Reads and validates the files that people write, with errors by file and line."""
