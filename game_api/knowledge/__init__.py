"""What is known about the game without being in it: data, names, recipes and plans."""
