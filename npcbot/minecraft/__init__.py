"""Bodies over JSPyBridge, chat in and out, RCON and the embedded server."""
