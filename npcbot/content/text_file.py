"""Reads a text file however an editor saved it."""

import codecs
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from npcbot.machine.problem import Problem

LARGEST = 5_000_000
_DRAFT: ContextVar[tuple[Path, str] | None] = ContextVar("draft", default=None)


@contextmanager
def as_if_saved(path: Path, text: str) -> Iterator[None]:
    """Within this task the file reads as `text`, so that it can be checked before it is saved."""
    before = _DRAFT.set((path.resolve(), with_halves_joined(text)))
    try:
        yield
    finally:
        _DRAFT.reset(before)


def read_text(path: Path) -> str:
    if (draft := _DRAFT.get()) and draft[0] == path.resolve():
        return draft[1]
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST + 1)
    except OSError as error:
        raise Problem(f"{path}: cannot be read ({'it is a folder' if path.is_dir() else error.strerror}).") from error
    if len(raw) > LARGEST:
        raise Problem(f"{path}: is larger than the limit of {LARGEST // 1_000_000} MB.")
    return decode(raw).replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes) -> str:
    return raw.decode(encoding_of(raw), errors="replace").removeprefix("\ufeff")


def encoding_of(raw: bytes) -> str:
    """One that keeps a byte order mark as a character."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16-le" if raw.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "cp1252"  # what Windows calls ANSI
    return "utf-8"


def composed(text: str) -> str:
    """macOS and some PDFs write é as an e and an accent, which no line that a player types would match."""
    return unicodedata.normalize("NFC", with_halves_joined(text))


def with_halves_joined(text: str) -> str:
    """Java and JSON escape an emoji as two halves. A half by itself is no character, and can't be written anywhere."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
