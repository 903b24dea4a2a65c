"""Words that turn a sentence round."""

import re

_NOT = ("not", "no", "never")

NEGATIONS = frozenset([*_NOT, "dont", "havent", "isnt", "arent", "cant", "unless", "without", "lack"])
"""In an order or its condition, once apostrophes have been taken out."""
_IN_A_STATEMENT = re.compile(rf"\b({'|'.join(_NOT)}|nobody|nothing|none|neither|cannot)\b|n['\u2019]t\b", re.IGNORECASE)


def count_negations(statement: str) -> int:
    return len(_IN_A_STATEMENT.findall(statement))
