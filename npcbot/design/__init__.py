"""A designer's tools for a seed: cases, scores, warnings and coaching."""
