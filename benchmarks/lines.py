"""The lines that a benchmark says."""

import json
from pathlib import Path
from typing import Any

from npcbot.content.document import Document, Format, Section
from npcbot.content.text_file import read_text
from npcbot.design.cases import CasesFile
from npcbot.machine import folders

OWN_CASES = folders.shipped() / "prompts" / "robin.cases.yaml"
HELP = 'JSON Lines with the key "say", or a file of cases; by default Robin\'s'


class TalkLine(Section):
    to: str
    said: str
    whisper: bool = False


class Talk(Format):
    """What one player says to a story's characters, in order."""

    lines: list[TalkLine]
    player: str = ""
    """In an intrigue, their own character."""


def talk_in(path: Path) -> Talk:
    return Document(path).read_as(Talk)


def records_in(path: Path, kinds: tuple[str, ...] = ()) -> list[dict[str, Any]]:
    """Each has the line as `say`, and of JSON Lines whatever else the file has. Of cases, the single lines."""
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in read_text(path).splitlines() if line.strip()]
    cases = Document(path).read_as(CasesFile).cases
    return [{"say": case.player} for case in cases if case.player and (not kinds or case.kind in kinds)]


def lines_in(path: Path, kinds: tuple[str, ...] = ()) -> list[str]:
    return [each["say"] for each in records_in(path, kinds)]
