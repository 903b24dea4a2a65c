"""The scene format, which rooms, stories and blueprints share."""
