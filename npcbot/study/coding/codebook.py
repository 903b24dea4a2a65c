"""The export's tables of labels, as the codebook explains them."""

TABLES: dict[str, tuple[str, dict[str, str]]] = {}
