"""Labels that researchers put on a study's turns."""
