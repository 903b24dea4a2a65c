"""Language models: the client, the embedded runtime and token counts."""
