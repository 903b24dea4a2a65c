"""Finds a single-player world that was opened to LAN, by the announcement that the game sends every 1.5 seconds."""

import asyncio
import re
import socket
from contextlib import suppress

from npcbot.machine.problem import Problem
from npcbot.minecraft.address import Address

GROUP = "224.0.2.60"
PORT = 4445
_ANNOUNCEMENT = re.compile(r"\[MOTD\](.*)\[/MOTD\]\[AD\](?:[^\[]*:)?([0-9]{1,5})\[/AD\]", re.DOTALL)


def read_announcement(datagram: bytes, sender: str) -> tuple[str, Address] | None:
    found = _ANNOUNCEMENT.search(datagram.decode(errors="replace"))
    return (found[1], Address(sender, int(found[2]))) if found and 0 < int(found[2]) < 65536 else None


async def find_world(title: str | None = None, port: int = PORT) -> tuple[str, Address]:
    """Wait for a world's announcement; with `title`, only for that world's, so a neighbour's is not taken for it."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as ear:
        # Minecraft's own server list listens on this port too.
        ear.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "SO_REUSEPORT"):
            ear.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        try:
            ear.bind(("", port))
        except OSError as error:
            raise Problem(
                f"Cannot listen for LAN worlds on UDP port {port} ({error.strerror}). "
                "Use --server localhost:PORT with the port that the game printed."
            ) from error
        with suppress(OSError):  # a machine with no network has no multicast, and can still hear itself
            group = socket.inet_aton(GROUP) + socket.inet_aton("0.0.0.0")
            ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
        ear.setblocking(False)
        while True:
            datagram, (sender, _) = await asyncio.get_running_loop().sock_recvfrom(ear, 65535)
            world = read_announcement(datagram, sender)
            if world and title in (None, world[0]):
                return world
