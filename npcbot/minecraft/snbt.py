"""Reads the text form of NBT, in which `data get` answers."""

import re
from typing import Any

_TOKEN = re.compile(r"""\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|<\.\.\.>|[\w.+-]+|\S)""", re.DOTALL)
_NUMBER = re.compile(r"([-+]?[0-9]+)[bsl]?|([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?)[fd]?", re.IGNORECASE)


def parse(text: str) -> Any:
    tokens = _TOKEN.findall(text)[::-1]
    try:
        value = _value(tokens)
    except (IndexError, RecursionError):
        raise ValueError(f"unfinished NBT: {text[:80]}") from None
    if tokens:
        raise ValueError(f"unexpected {tokens[-1]!r} in NBT: {text[:80]}")
    return value


def _value(tokens: list[str]) -> Any:
    token = tokens.pop()
    if token == "{":
        fields = {}
        while _more(tokens, "}"):
            key = _text(tokens.pop())
            if key != "<...>":  # the server's mark for what it left out
                tokens.pop()
                fields[key] = _value(tokens)
        return fields
    if token == "[":
        if tokens[-2:-1] == [";"]:
            del tokens[-2:]
        items = []
        while _more(tokens, "]"):
            items.append(_value(tokens))
        return items
    if number := _NUMBER.fullmatch(token):
        return int(number[1]) if number[1] else float(number[2])
    return _text(token)


def _more(tokens: list[str], closing: str) -> bool:
    if tokens[-1] == ",":
        tokens.pop()
    return tokens[-1] != closing or not tokens.pop()


def _text(token: str) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.DOTALL) if token[0] in "\"'" else token
