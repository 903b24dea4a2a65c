"""Turns the GBNF that we write, which is never recursive, into a regular expression."""

import json
import re

_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^\]\\])*\]|\{[0-9,]+\}|[a-z]+|[()|?+]')


def as_regex(grammar, rule="root"):
    rules = dict(line.split(" ::= ", 1) for line in grammar.splitlines() if line)
    assert not _TOKEN.sub("", rules[rule]).strip(), rules[rule]
    pieces = []
    for token in _TOKEN.findall(rules[rule]):
        if token[0] == '"':
            pieces.append(f"(?:{re.escape(json.loads(token))})")
        else:
            pieces.append(f"(?:{as_regex(grammar, token)})" if token.isalpha() else "(?:" if token == "(" else token)
    return "".join(pieces)


def admits(form, script):
    return re.fullmatch(re.escape(form.opening) + f"(?:{as_regex(form.grammar)})", script) is not None
