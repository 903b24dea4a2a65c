"""Has the embedded model read a seed once, and keeps the result on disk for every later start."""

import hashlib
import importlib.metadata
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import openai
from rapidfuzz.distance import Prefix

from npcbot.machine.progress import progress
from npcbot.models.embedded import EmbeddedModel
from npcbot.models.prompt import Message, as_text
from npcbot.models.service import Service

# Each is about 75 KB a token with the default model.
STATES_KEPT = 6
LETTERS_AT_ONCE = 400


async def prime(service: Service, model: EmbeddedModel, seed: Sequence[Message]) -> None:
    stat = model.file.stat()
    runtime = importlib.metadata.version("xllamacpp") + "".join(model.gpus)
    adapter = hashlib.sha256(model.adapter.read_bytes()).hexdigest() if model.adapter else ""
    setup = f"{model.file} {stat.st_size} {stat.st_mtime_ns} {adapter}{runtime} {service.api} "
    identity = (setup + as_text(seed)).encode()
    state = model.states / f"{hashlib.sha256(identity).hexdigest()[:24]}.state"
    if not await _restore(service, state):
        # After an edit, most of a seed is as it was.
        shared, nearest = _most_alike(identity, model.states)
        has_read = shared - len(setup.encode())
        is_restored = nearest and has_read > 0 and await _restore(service, nearest)
        await _read(service, [*seed, Message("user", ".")], has_read if is_restored else 0)
        await _save(service, state)
    with suppress(OSError):
        state.with_suffix(".txt").write_bytes(identity)


async def _restore(service: Service, state: Path) -> bool:
    if state.exists():
        with suppress(openai.APIError):
            await service.post("/slots/0?action=restore", filename=state.name)
            state.touch()
            return True
    return False


async def _save(service: Service, state: Path) -> None:
    # Saving only makes the next start quicker, so a full disk is no reason to stop.
    with suppress(openai.APIError, OSError):
        part = state.with_suffix(f".{os.getpid()}")
        await service.post("/slots/0?action=save", filename=part.name)
        part.replace(state)
        saved = (file for file in state.parent.iterdir() if file.suffix != ".txt")
        for old in sorted(saved, key=lambda file: file.stat().st_mtime)[:-STATES_KEPT]:
            old.unlink()
            old.with_suffix(".txt").unlink(missing_ok=True)


def _most_alike(identity: bytes, folder: Path) -> tuple[int, Path | None]:
    """How many bytes at its start a saved state has in common with this one, and that state."""
    alike: list[tuple[int, Path]] = []
    for text in folder.glob("*.txt"):
        with suppress(OSError):
            alike.append((Prefix.similarity(identity, text.read_bytes()), text.with_suffix(".state")))
    return max(alike, default=(0, None))


async def _read(service: Service, prompt: Sequence[Message], has_read: int) -> None:
    """Piece by piece, to tell its progress. The model reads only what each adds to the last."""
    total = await service.count(prompt)
    with progress("The model is reading its seed, once", total, lambda count: f"{count:.0f}") as report:
        if not has_read:
            report(0)
        # A shorter piece would make it forget the rest.
        for beginning in (each for each in _beginnings(prompt) if len(as_text(each).encode()) > has_read):
            await service.complete(beginning, 1)
            report(await service.count(beginning))


def _beginnings(prompt: Sequence[Message]) -> Iterator[Sequence[Message]]:
    """Each is longer than the last, and the last is the whole."""
    cut = LETTERS_AT_ONCE
    for index, message in enumerate(prompt):
        while cut < len(message.text):
            yield [*prompt[:index], replace(message, text=message.text[:cut])]
            cut += LETTERS_AT_ONCE
        cut -= len(message.text)
    yield prompt
