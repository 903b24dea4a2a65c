"""npcbot.yaml in NPCBOT_HOME, and the flags that beat it."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from npcbot.companion.script.sandbox import Limits
from npcbot.companion.seed.file_format import Login
from npcbot.content.document import Document, Format, Section
from npcbot.content.duration import Seconds
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import ChatPattern
from npcbot.models.dialect import Api, GrammarField
from npcbot.scenes.scene import Spot
from npcbot.scenes.staging import ORIGIN


def _chat_pattern(text: str) -> str:
    try:
        groups = re.compile(text).groupindex
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    if not {"name", "message"} <= set(groups):
        raise ValueError("needs the groups (?P<name>…) and (?P<message>…)")
    return text


Pattern = Annotated[str, AfterValidator(_chat_pattern)]
Port = Annotated[int, Field(ge=0, le=65535)]


class RconSettings(Section):
    password: str = Field(repr=False)
    port: Port = 25575


class FurtherCompanion(Section):
    prompt: str
    name: Login | None = None
    account: str | None = None


class Settings(Format):
    prompt: str = "robin"
    model: str | None = None
    base_url: str | None = None
    api: Api = "auto"
    grammar: GrammarField = "auto"
    guide: Literal["auto", "on", "off"] = "auto"
    shortcuts: bool = True
    adapter: bool = True
    token_limit: int | None = Field(default=None, ge=1)
    model_timeout: Seconds = 120
    threads: int | None = Field(default=None, ge=1, le=256)
    gpu: bool = True
    server: str | None = None
    lan: bool = False
    world: str | None = None
    lan_port: Port = 4445
    port: Port | None = None
    console_port: Port | None = None
    console_host: str = "127.0.0.1"
    random_seed: int | None = None
    rcon: RconSettings | None = None
    account: str | None = None
    player_name: Login = "Player"
    player_account: str | None = None
    bots: list[str] = Field(default_factory=list)
    orders_from: list[str] | None = None
    companions: list[FurtherCompanion] = Field(default_factory=list)
    chat_pattern: Pattern | None = None
    whisper_pattern: Pattern | None = None
    stage_at: Spot = ORIGIN
    limits: Limits = Limits()

    @property
    def every_companion(self) -> list[FurtherCompanion]:
        return [FurtherCompanion(prompt=self.prompt, account=self.account), *self.companions]

    @property
    def patterns(self) -> list[ChatPattern]:
        written = ((self.whisper_pattern, True), (self.chat_pattern, False))
        return [ChatPattern(re.compile(pattern), whisper) for pattern, whisper in written if pattern]


def read_settings(path: Path) -> Settings:
    return Document(path, blanks=("", "~", "null")).read_as(Settings)


def load_settings(no_shortcuts: bool = False, **flags: Any) -> Settings:
    """Flags that were not given are None."""
    path = folders.in_home("npcbot.yaml")
    settings = read_settings(path) if path.exists() else Settings()
    given = {name: value for name, value in flags.items() if value is not None and value is not False}
    if len(chosen := [f"--{name}" for name in ("server", "lan", "world") if name in given]) > 1:
        raise Problem(f"{' and '.join(chosen)} each choose a world. Give only one.")
    if "world" in given and "random_seed" in given:
        raise Problem("--world and --random-seed each choose a map. Give only one.")
    # A flag that chooses a world overrules the file's choice of another.
    world = (
        {"server": None, "lan": False, "world": None} if chosen else {"world": None} if "random_seed" in given else {}
    )
    return settings.model_copy(update={**world, **given, "shortcuts": settings.shortcuts and not no_shortcuts})
