"""A player or an NPC of an outside server, as they were before they were brought into a scene."""

from typing import Self

from pydantic import BaseModel

from npcbot.minecraft.rcon import Rcon

MODES = ("survival", "creative", "adventure", "spectator")
OVERWORLD = "minecraft:overworld"


class Visitor(BaseModel):
    position: list[float]
    dimension: str
    mode: str
    inventory: dict[str, int]

    @classmethod
    async def called(cls, name: str, rcon: Rcon) -> Self:
        return cls(
            position=await rcon.position_of(name),
            dimension=await rcon.data(f"entity {name}", "Dimension") or OVERWORLD,
            mode=MODES[await rcon.data(f"entity {name}", "playerGameType") or 0],
            inventory=await rcon.inventory_of(name),
        )

    async def put_back(self, name: str, rcon: Rcon) -> None:
        """Their items come back by kind and number only."""
        elsewhere = "" if self.dimension == OVERWORLD else f"execute in {self.dimension} run "
        for command in (
            f"{elsewhere}tp {name} {' '.join(map(str, self.position))}",
            f"gamemode {self.mode} {name}",
            f"clear {name}",
            *(f"give {name} {item} {count}" for item, count in self.inventory.items()),
        ):
            await rcon.run(command)
