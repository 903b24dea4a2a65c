"""`study rerun`: a finished participant's lines, put to another seed or model with no world."""
