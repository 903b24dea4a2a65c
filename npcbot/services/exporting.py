"""`study export`: this machine's journal, and any others, as one set of tables."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.notices import notice
from npcbot.study import export
from npcbot.study.participants import participants
from npcbot.study.protocol import id_of


def export_to(folder: Path, protocol: str | None, others: Sequence[Path]) -> dict[str, int]:
    """Returns each table's number of rows. One of `others` may be a journal, or the NPCBOT_HOME that has it."""
    with ExitStack() as stack:
        journals = [stack.enter_context(store.opened(folders.journal_file()))]
        for path in others:
            journals.append(stack.enter_context(store.copy_of(path / "journal.sqlite" if path.is_dir() else path)))
        wanted = id_of(Path(protocol)) if protocol else None
        tables = export.tables_of(each for journal in journals for each in participants(journal, wanted))
    if not tables["participants"]:
        notice(f"Nobody has taken part in {wanted or 'a study'} yet, so the tables have only their headers.")
    export.write(tables, folder)
    return {name: len(rows) for name, rows in tables.items()}
