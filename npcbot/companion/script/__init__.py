"""A script: the grammar that shapes it, finding it in a reply, checking it, and the sandbox."""
