"""Replaces a file's text in one step, and keeps the encoding and the line ends that it was saved with."""

import os
from collections.abc import Callable
from pathlib import Path

from npcbot.content.text_file import encoding_of
from npcbot.machine.problem import Problem


def rewrite(path: Path, text: str, check: Callable[[Path], object]) -> None:
    """`check` is given the new file, before it takes the old one's place."""
    path = path.resolve()
    if not os.access(path, os.W_OK):
        raise Problem(f"{path} is read-only, so nothing was changed.")
    raw = path.read_bytes()
    encoding = encoding_of(raw)
    saved = raw.decode(encoding, errors="replace")
    text = text.replace("\n", "\r\n" if "\r\n" in saved else "\n")
    try:
        data = (f"\ufeff{text}" if saved.startswith("\ufeff") else text).encode(encoding)
    except UnicodeEncodeError:
        data = text.encode(errors="replace")
    draft = path.with_name(f".{os.getpid()}.{path.name}.new")
    try:
        draft.write_bytes(data)
        draft.chmod(path.stat().st_mode)
        check(draft)
        if path.read_bytes() != raw:
            raise Problem(f"{path} was changed meanwhile, so it is left as it is. Try again.")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
