"""Opens the console to the local network, for phones."""

import ipaddress
import re
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from functools import lru_cache

import psutil
import segno

from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem

WARNING = "The traffic is not encrypted, so do this only on a network that you trust."
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vbox|virtual|vmware|u?tun|tap|wg|tailscale|zt", re.I)


def own_address() -> str | None:
    """The one that a phone on the same Wi-Fi is likeliest to reach. A container's or a VPN's comes last."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = [
        (bool(_VIRTUAL.match(name)), not address.is_private, not each.address.startswith("192.168."), each.address)
        for name, found in psutil.net_if_addrs().items()
        for each in found
        if name in up and each.family == socket.AF_INET
        if not (address := ipaddress.ip_address(each.address)).is_loopback and not address.is_link_local
    ]
    return min(ranked)[-1] if ranked else None


@lru_cache(maxsize=8)
def qr_code(link: str) -> str:
    """As SVG."""
    return segno.make_qr(link, error="m").svg_inline(border=4, light="#fff", omitsize=True, svgclass="qr")


class Network:
    def __init__(
        self, host: str, port: int, serve: Callable[[socket.socket], AbstractAsyncContextManager[None]]
    ) -> None:
        """`host` is where the console listens from the start, and `serve` answers on one more socket."""
        self._port, self._serve, self._serving = port, serve, AsyncExitStack()
        listening = ipaddress.ip_address(host)
        self.may_close = listening.is_loopback
        """False if `console_host` has opened it."""
        reached = (own_address() or "127.0.0.1") if listening.is_unspecified else host
        self.own = f"http://[{reached}]:{port}" if ":" in reached else f"http://{reached}:{port}"
        self.shared = None if self.may_close else self.own
        """The address for other devices, while it is open to them."""

    async def open(self) -> None:
        if self.shared:
            return
        if not (host := own_address()):
            raise Problem("This computer is on no network. Connect it to the same Wi-Fi as the phones, and try again.")
        try:
            listener = socket.create_server((host, self._port))
        except OSError as error:
            cure = "Start npcbot with another --console-port."
            raise Problem(f"The console can't listen on {host}:{self._port} ({error.strerror}). {cure}") from None
        self.shared = f"http://{host}:{self._port}"
        await self._serving.enter_async_context(self._serve(self._serving.enter_context(listener)))
        notice(f"The console is open to your network, and guests join at {self.shared}/join. {WARNING}")

    async def close(self) -> None:
        if self.may_close:
            self.shared = None
            await self._serving.aclose()
