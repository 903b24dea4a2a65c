"""Where things live: the user's data, downloads, and what ships with the package."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent.parent
_LOGS: ContextVar[Path | None] = ContextVar("logs", default=None)


def home() -> Path:
    """The user's own data: settings, journal, worlds and content."""
    return _chosen("NPCBOT_HOME") or platformdirs.user_data_path("npcbot", appauthor=False)


def cache() -> Path:
    """Downloads and other things that can be made again."""
    return _chosen("NPCBOT_CACHE") or platformdirs.user_cache_path("npcbot", appauthor=False)


def shipped() -> Path:
    """Shipped content: inside the package in a wheel, beside it in a checkout."""
    packed = PACKAGE / "shipped"
    return packed if packed.is_dir() else PACKAGE.parent


def is_a_device(name: str) -> bool:
    """Windows can give no file such a name."""
    return os.name == "nt" and bool(re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name, re.IGNORECASE))


def world(name: str) -> Path:
    return home() / "worlds" / name


def in_home(name: str) -> Path:
    """However its letters are cased, as it would be found on Windows or macOS."""
    exact = home() / name
    return exact if exact.exists() else next((each for each in home().glob("*") if each.name.lower() == name), exact)


def journal_file() -> Path:
    return home() / "journal.sqlite"


@contextmanager
def logs_in(folder: Path) -> Iterator[None]:
    """Keeps the logs of what is started meanwhile apart from all others."""
    token = _LOGS.set(folder)
    try:
        yield
    finally:
        _LOGS.reset(token)


def log_file(name: str) -> Path:
    folder = _LOGS.get() or home() / "logs"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{name}.log"


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().resolve() if value else None
