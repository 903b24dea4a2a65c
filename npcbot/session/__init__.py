"""The settings, and starting the world, the model and the terminal's player."""
