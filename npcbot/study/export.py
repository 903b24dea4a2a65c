"""`study export`: writes the participants' tables, the codebook and the report into a folder."""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.notices import notice
from npcbot.study import codebook, report
from npcbot.study.codebook import CODEBOOK, JSON_ONLY
from npcbot.study.coding.labels import Coder
from npcbot.study.coding.tables import agreement_rows, label_rows
from npcbot.study.participants import Participant, participants
from npcbot.study.protocol import id_of
from npcbot.study.tables import Row, Rows, Tables


def export_to(folder: Path, protocol: str | None, others: Sequence[Path]) -> dict[str, int]:
    """Returns each table's number of rows. One of `others` may be a journal, or the NPCBOT_HOME that has it."""
    with ExitStack() as stack:
        journals = [stack.enter_context(store.opened(folders.journal_file()))]
        for path in others:
            journals.append(stack.enter_context(store.copy_of(path / "journal.sqlite" if path.is_dir() else path)))
        wanted = id_of(Path(protocol)) if protocol else None
        tables = tables_of(each for journal in journals for each in participants(journal, wanted))
    if not tables["participants"]:
        notice(f"Nobody has taken part in {wanted or 'a study'} yet, so the tables have only their headers.")
    write(tables, folder)
    return {name: len(rows) for name, rows in tables.items()}


def tables_of(everyone: Iterable[Participant]) -> Tables:
    """Someone who is in two journals, as when one is a copy, counts once: by the fuller record, with all labels."""
    copies: dict[str, list[Participant]] = {}
    for each in everyone:
        copies.setdefault(each.enrolment["uuid"], []).append(each)
    fullest = [max(same, key=lambda each: len(each.events)) for same in copies.values()]
    coders: dict[Coder, Coder] = {}
    tables: Tables = {name: [] for name in (*CODEBOOK, *JSON_ONLY)}
    used: Counter[str] = Counter()
    for each in sorted(fullest, key=lambda each: each.events[0].at):
        name = f"{each.enrolment['protocol']}/{each.label}"
        used[name.lower()] += 1
        if (count := used[name.lower()]) > 1:
            notice(f"Two people have the label {each.label}. The later is {name}~{count} in the export.")
        own = Rows(each, name if count == 1 else f"{name}~{count}").tables()
        own["labels"] = list(label_rows(copies[each.enrolment["uuid"]], own["turns"], coders))
        for table, rows in own.items():
            tables[table] += _in_columns(table, rows)
    tables["agreement"] = _in_columns("agreement", agreement_rows(tables["labels"]))
    return tables


def _in_columns(table: str, rows: Iterable[Row]) -> list[Row]:
    columns = CODEBOOK[table][1] if table in CODEBOOK else None
    return [{column: row.get(column) for column in columns} if columns else row for row in rows]


def write(tables: Tables, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        (folder / f"{name}.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
        if name in CODEBOOK:
            # Without the byte order mark Excel reads the file in the machine's own code page.
            with (folder / f"{name}.csv").open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
                csv.writer(file).writerows([CODEBOOK[name][1], *(map(cell, row.values()) for row in rows)])
    (folder / "codebook.md").write_text(codebook.page(tables["runs"]), encoding="utf-8")
    (folder / "report.html").write_text(report.page(tables), encoding="utf-8", errors="replace")


def cell(value: Any) -> Any:
    """Text that a spreadsheet would run is marked as text."""
    runs = (
        isinstance(value, str)
        and (value[:1] in "\t\r" or value.lstrip()[:1] in "=+-@\uff1d\uff0b\uff0d\uff20")
        and value.strip()
    )
    return f"'{value}" if runs else value
