"""Where a Minecraft server is."""

import re
from dataclasses import dataclass

from npcbot.machine.problem import Problem

DEFAULT_PORT = 25565


@dataclass(frozen=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    @classmethod
    def parse(cls, text: str) -> "Address":
        found = re.fullmatch(r"(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::([0-9]{1,5}))?", text.strip())
        if not found or not 0 < int(found[3] or DEFAULT_PORT) < 65536:
            raise Problem(f"`{text}` is not a server's address. Write HOST or HOST:PORT, such as localhost:25565.")
        return cls(found[1] or found[2], int(found[3] or DEFAULT_PORT))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"
