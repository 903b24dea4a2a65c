"""Adds an entry to a list in a YAML file, and leaves every other character of the file as it was."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import yaml

from npcbot.content.document import Document, Mistake, Mistakes
from npcbot.content.rewriting import rewrite
from npcbot.machine.problem import Problem

Entry = Mapping[str, str | Sequence[str]]


def append_entry(path: Path, place: Sequence[str], entry: Entry, check: Callable[[Path], object]) -> None:
    """`place` is the keys that lead to the list. `check` is given the new file, before it takes the old one's place."""
    text = _with_entry(Document(path := path.resolve()), place, entry)
    try:
        rewrite(path, text, check)
    except Mistakes as found:
        raise Mistakes([Mistake(path, None, f"Nothing was added. {each.message}") for each in found.mistakes]) from None


def _with_entry(document: Document, place: Sequence[str], entry: Entry) -> str:
    text, node, key = document.text, document.root, None
    for name in place:
        pairs = node.value if isinstance(node, yaml.MappingNode) and not node.flow_style else []
        key, node = next(((key, value) for key, value in pairs if key.value == name), (None, None))
    if node is None or key is None:
        if len(place) > 1 or getattr(document.root, "flow_style", False):
            raise Problem(f"{document.path} has no list `{place[-1]}` on lines of its own to add to.")
        return f"{text.rstrip(chr(10))}\n{place[0]}:\n{_written(entry, 2)}".lstrip("\n")
    if isinstance(node, yaml.SequenceNode) and node.flow_style and node.value:
        end = node.value[-1].end_mark.index
        return f"{text[:end]}, {json.dumps(entry, ensure_ascii=False)}{text[end:]}"
    if not isinstance(node, yaml.SequenceNode) or not node.value:
        text = text[: node.start_mark.index].rstrip(" ") + text[node.end_mark.index :]
        return _inserted(text, key.end_mark.index, _written(entry, key.start_mark.column + 2))
    # The list runs up to the next key, but the comments just above that key are the key's.
    lines = text[: node.end_mark.index].rstrip(" ").splitlines(keepends=True)
    dash = re.match(" *", text.splitlines()[node.value[0].start_mark.line])
    indent = node.start_mark.column if text[node.start_mark.index] == "-" else len(dash[0]) if dash else 2
    while re.fullmatch(rf" {{0,{indent}}}(#.*)?\n?| *\n", lines[-1]):
        lines.pop()
    return _inserted(text, len("".join(lines)) - 1, _written(entry, indent))


def _inserted(text: str, within_line: int, lines: str) -> str:
    before, _, after = text[within_line:].partition("\n")
    return f"{text[:within_line]}{before}\n{lines}{after}"


def _written(entry: Entry, indent: int) -> str:
    lines = []
    for key, value in entry.items():
        if not isinstance(value, str):
            lines.append(f"{key}: {json.dumps(list(value), ensure_ascii=False)}")
        elif "\n" in value and _reads_back("|\n" + "".join(f"  {line}\n" for line in value.split("\n")), f"{value}\n"):
            lines += [f"{key}: |", *(f"  {line}" for line in value.split("\n"))]
        else:
            forms = (value, json.dumps(value, ensure_ascii=False))
            plain = next((form for form in forms if form and "\n" not in form and _reads_back(form, value)), None)
            lines.append(f"{key}: {plain or yaml.dump(value, default_style=chr(34), width=10**9).strip()}")
    return "".join(f"{' ' * indent}{'  ' if index else '- '}{line}\n" for index, line in enumerate(lines))


def _reads_back(form: str, value: str) -> bool:
    try:
        return form.replace("\n", "").isprintable() and yaml.load(f"a: {form}", yaml.BaseLoader) == {"a": value}
    except yaml.YAMLError:
        return False
