"""The functions that scripts call: one file for each capability."""
