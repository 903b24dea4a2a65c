"""What a paper must be able to say of a run, and what must not change within one participant's."""

import hashlib
import importlib.metadata
import json
import os
import platform
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil

from game_api.body import Position
from npcbot.companion.mind import Mind
from npcbot.companion.seed.seed import Seed
from npcbot.content.lookup import is_shipped
from npcbot.content.text_file import read_text
from npcbot.models import hub
from npcbot.models.embedded import ADAPTER
from npcbot.models.service import TEMPERATURE
from npcbot.study.conditions import Treatment
from npcbot.study.protocol import StudyProtocol


def fingerprint(treatment: Treatment) -> dict[str, str]:
    """Fetches an embedded model that is not there yet."""
    seed, settings = treatment.seed, treatment.settings
    sources = [read_text(path) for path in seed.ability_files]
    if settings.base_url:
        model = f"{settings.model or 'the only model'} at {urlsplit(settings.base_url).hostname}"
    else:
        model = _digest(hub.fetch(settings.model or hub.DEFAULT_MODEL))
    return {
        "seed": f"sha256:{hashlib.sha256(json.dumps([seed.record(), sources]).encode()).hexdigest()}",
        "model": model,
        "settings": json.dumps(settings.model_dump(include={"api", "grammar", "guide", "shortcuts"})),
    }


def own_files_digest(seed: Seed, recorded: Sequence[Mapping[str, str]] | None = None) -> str:
    """Of a seed's files as they are, or as a run recorded them. A shipped file counts by its name alone.

    So an upgrade, which may change the shipped seeds and the game API, leaves it the same.
    """
    paths = [*seed.lineage, *seed.ability_files]
    shipped = {index for index, path in enumerate(paths) if is_shipped(path)}
    files = _texts(paths) if recorded is None else recorded
    own = [(each["name"], None if index in shipped else each["text"]) for index, each in enumerate(files)]
    return f"sha256:{hashlib.sha256(json.dumps(own).encode()).hexdigest()}"


def run_record(
    protocol: StudyProtocol,
    condition: str,
    mind: Mind,
    prints: dict[str, str],
    gpus: list[str] | None,
    world: Mapping[str, object],
) -> dict[str, Any]:
    """It holds no path and no machine's name, either of which could name a person. A service's `gpus` are None."""
    service, character = mind.service, mind.character
    return {
        "condition": condition,
        "npcbot": importlib.metadata.version("npcbot"),
        "runtime": None if mind.restore_prompt is None else f"xllamacpp {importlib.metadata.version('xllamacpp')}",
        "hardware": _hardware(),
        "gpus": gpus,
        "world": world,
        "model": Path(service.model).name if Path(service.model).is_absolute() else service.model,
        "model_identity": prints["model"],
        "model_listed_as": service.listed_as,
        "sampling": {"temperature": TEMPERATURE, "api": service.api, "grammar": service.grammar},
        "guide": character.is_guided,
        "adapter": _digest(ADAPTER) if character.aids.has_adapter else None,
        "shortcuts": character.aids.shortcuts,
        "seed_identity": prints["seed"],
        "seed_files": _texts([*mind.seed.lineage, *mind.seed.ability_files]),
        "seed_messages": [asdict(message) for message in character.messages],
        "protocol_files": _texts([protocol.path, *protocol.rooms]),
    }


def world_record(is_outside: bool, version: str, start: Position | None) -> dict[str, object]:
    return {"server": "outside" if is_outside else "embedded", "version": version, "start": start and list(start)}


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"


def _texts(paths: Iterable[Path]) -> list[dict[str, str]]:
    return [{"name": path.name, "text": read_text(path)} for path in paths]


def _hardware() -> dict[str, Any]:
    processor = platform.processor()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    return {
        "processor": processor or platform.machine(),
        "cores": os.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30, 1),
        "system": f"{platform.system()} {platform.release()}",
        "python": platform.python_version(),
    }
