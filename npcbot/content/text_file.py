"""Reads a text file however an editor saved it."""

import codecs
from pathlib import Path

from npcbot.machine.problem import Problem

LARGEST = 5_000_000


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST + 1)
    except OSError as error:
        raise Problem(f"{path}: cannot be read ({'it is a folder' if path.is_dir() else error.strerror}).") from error
    if len(raw) > LARGEST:
        raise Problem(f"{path}: is larger than the limit of {LARGEST // 1_000_000} MB.")
    return decode(raw).replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")  # what Windows calls ANSI
