"""Finds the categories for a participant's turns. They are often written after the data is in."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from npcbot.content import lookup
from npcbot.content.document import Document, Mistakes
from npcbot.rooms.file_format import FOLDER
from npcbot.study.coding.categories import Category
from npcbot.study.participants import Participant
from npcbot.study.protocol import id_of


@dataclass(frozen=True)
class CurrentCategories:
    categories: Sequence[Category]
    file: Path | None
    """None if they are from the protocol's text in the journal."""


class _CategoriesOnly(BaseModel):
    """Coding needs nothing else of a protocol, so its rooms and seeds may be gone."""

    categories: list[Category] = Field(default_factory=list)


def categories_for(participant: Participant) -> CurrentCategories:
    """From the protocol's file as it is now, or else as it was last recorded. Raises Problem if the file is faulty."""
    recorded = [each["run"]["protocol_files"][0] for each in participant.of("run")][-1:]
    in_this_folder = [Path(Path(each["name"]).name) for each in recorded]
    for path in (*in_this_folder, *lookup.by_name(FOLDER).values()):
        is_named_so = id_of(path) == participant.enrolment["protocol"] and path.is_file()
        # A room may have the same name.
        if is_named_so and "tasks" in lookup.top_level_of(path):
            return CurrentCategories(_read(path), path.resolve())
    if not recorded:
        return CurrentCategories([], None)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "recorded.yaml")
        path.write_text(recorded[0]["text"], encoding="utf-8")
        return CurrentCategories(_read(path), None)


def _read(path: Path) -> list[Category]:
    document = Document(path)
    categories = document.read_as(_CategoriesOnly).categories
    ids = [each.id for each in categories]
    if repeated := [
        document.mistake(("categories", index, "id"), f"The id `{name}` is given twice.")
        for index, name in enumerate(ids)
        if name in ids[:index]
    ]:
        raise Mistakes(repeated)
    return categories
