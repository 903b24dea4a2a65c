"""Murder mysteries: a graph of facts, and characters who each know some."""
