"""The surveys of a protocol as a run recorded it, which may no longer be as its file is."""

import tempfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from npcbot.content.document import Document
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.study.surveys.file_format import Survey


class _Surveys(BaseModel):
    surveys: list[Survey] = Field(default_factory=list)


def surveys_of(run: Mapping[str, Any]) -> list[Survey]:
    protocol = run["protocol_files"][0]
    return _read(protocol["name"], protocol["text"])


@lru_cache(maxsize=32)
def _read(name: str, text: str) -> list[Survey]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "protocol.yaml")
        path.write_bytes(text.encode())
        try:
            return Document(path).read_as(_Surveys).surveys
        except Problem:
            notice(
                f"This npcbot can't read the surveys of {name}, so its own scores and its codebook entry are missing."
            )
            return []
