"""What a study has changed on the lab's server. Each change is written down first, so that a kill loses none."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.calm import RULES
from npcbot.scenes.staging import Stage
from npcbot.scenes.visitor import Visitor

FOLDER = "studies/on servers"


class Before(BaseModel):
    sitting: str | None = None
    """The enrolment whose task is still as a kill left it."""
    rules: list[str] = Field(default_factory=list)
    """Those that were on."""
    time: int | None = None
    rooms: list[str] = Field(default_factory=list)
    visitors: dict[str, Visitor] = Field(default_factory=dict)


class LabChanges:
    def __init__(self, rcon: Rcon, file: Path) -> None:
        self._rcon, self.file, self.before = rcon, file, _read(file)

    async def prepare(self, sitting: str, names: Iterable[str], stage: Stage | None) -> None:
        """Before a task is staged."""
        before, rcon = self.before, self._rcon
        for name in set(names).intersection(await rcon.online()) - before.visitors.keys():
            before.visitors[name] = await Visitor.called(name, rcon)
        if before.time is None and (time := re.fullmatch(r"The time is (\d+)", await rcon.run("time query daytime"))):
            before.time = int(time[1])
        on = [name for names in RULES for name in names if (await rcon.run(f"gamerule {name}")).endswith(": true")]
        before.rules = sorted({*before.rules, *on})
        before.rooms = sorted({*before.rooms, *([box_of(stage)] if stage else [])})
        before.sitting = sitting
        _write(self.file, before)
        for command in (*(f"gamerule {name} false" for name in on), "weather clear"):
            await rcon.run(command)

    async def put_back(self, name: str) -> None:
        """Someone who is not on the server stays on the list."""
        self.before.sitting = None
        _write(self.file, self.before)
        if not (was := self.before.visitors.get(name)) or name not in await self._rcon.online():
            return
        await was.put_back(name, self._rcon)
        del self.before.visitors[name]
        _write(self.file, self.before)

    async def put_the_world_back(self, stages: Sequence[Stage]) -> None:
        """Of `stages`, only those that were built are taken down."""
        before = self.before
        for name in before.rules:
            await self._rcon.run(f"gamerule {name} true")
        if before.time is not None:
            await self._rcon.run(f"time set {before.time}")
        before.rules, before.time = [], None
        for stage in stages:
            if box_of(stage) in before.rooms:
                await stage.load()
                await stage.take_down()
                before.rooms.remove(box_of(stage))
        _write(self.file, before)


def box_of(stage: Stage) -> str:
    return " and ".join(map(str, stage.corners))


def forget(names: Iterable[str]) -> None:
    """For a participant who withdraws before they could be put back."""
    erased = set(names)
    for file in folders.world(FOLDER).glob("*.json"):
        before = _read(file)
        if erased & before.visitors.keys():
            before.visitors = {name: was for name, was in before.visitors.items() if name not in erased}
            _write(file, before)


def _read(file: Path) -> Before:
    try:
        return Before.model_validate_json(file.read_bytes()) if file.exists() else Before()
    except ValidationError:
        raise Problem(f"{file}, which lists what to put back on a server, is damaged. Move it aside.") from None


def _write(file: Path, before: Before) -> None:
    if before == Before():
        file.unlink(missing_ok=True)
        return
    draft = file.with_suffix(".new")
    draft.write_text(before.model_dump_json(indent=1), encoding="utf-8")
    draft.replace(file)
