"""A seed: its file format, loading it, and the prompt that it gives."""
