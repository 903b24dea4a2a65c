"""What the code knows of English: word lists, and the checks that are built on them."""
