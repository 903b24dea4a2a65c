"""Games that are staged in the world."""
